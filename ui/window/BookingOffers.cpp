#include "ui/window/BookingOffers.h"

#include "core/watch/UnbookedWork.h"
#include "ui/booking/ExtendDialog.h"
#include "ui/booking/FindDialog.h"
#include "ui/calendar/CalendarScreen.h"
#include "ui/hosts/HostDetail.h"

namespace gpudesk {

BookingOffers::BookingOffers(const Services &services, CalendarScreen &screen, HostDetail &page)
    : QObject(&screen), m_services(services), m_screen(screen), m_page(page),
      m_used(screen.newMenu().addMenu(Tr::tr("What I am already using"))), m_hint(new Banner("unbookedWork", &page))
{
    Button *find = screen.addPrimaryButton(Tr::tr("Find me a GPU…"), "findGpu");
    find->setShortcut(Qt::CTRL | Qt::Key_G);
    find->setToolTip(find->shortcut().toString(QKeySequence::NativeText));
    m_used->setObjectName("bookUsed");
    page.addBanner(m_hint);

    connect(find, &Button::clicked, this, &BookingOffers::findGpu);
    connect(&screen, &CalendarScreen::bookingMenuOpening, this, &BookingOffers::offerExtending);
    connect(m_used, &QMenu::aboutToShow, this, &BookingOffers::listUnbookedWork);
    connect(m_hint->addButton(Tr::tr("Book what I am using…"), "bookUsedHere"), &Button::clicked, this,
            [this] { bookWorkOn(m_page.host()); });
    connect(&page, &HostDetail::hostChanged, this, &BookingOffers::hintAtUnbookedWork);
    connect(&services.calendar, &LiveCalendar::changed, this, &BookingOffers::hintAtUnbookedWork);
    connect(&services.hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &snapshot) {
        if (snapshot.host == m_page.host().name)
            hintAtUnbookedWork();
    });
}

void BookingOffers::findGpu()
{
    open(new FindDialog(m_services.calendar, m_services.hosts, m_services.bench.store, &m_screen));
}

void BookingOffers::extend(const Booking &booking)
{
    open(new ExtendDialog(m_services.calendar, m_services.hosts, booking, m_screen.window()));
}

void BookingOffers::open(OfferDialog *dialog)
{
    connect(dialog, &OfferDialog::written, this, [this](const BatchOutcome &outcome) {
        emit calendarWanted();
        m_screen.record(outcome);
    });
    dialog->open();
}

void BookingOffers::offerExtending(QMenu *menu, const Booking &booking)
{
    const Person &caller = m_services.calendar.calendar().caller;
    if (booking.interval.end > m_services.clock.now() && (caller.admin || booking.isHeldBy(caller.name)))
        menu->addAction(Tr::tr("Extend…"), this, [this, booking] { extend(booking); })->setObjectName("extendBooking");
}

UnbookedWork BookingOffers::workOn(const LabHost &host) const
{
    const Calendar &calendar = m_services.calendar.calendar();
    const HostSnapshot snapshot = m_services.hosts.snapshot(host.name);
    return UnbookedWork::on(HostOverview::of(host, snapshot, calendar, m_services.clock.now()), calendar.caller);
}

void BookingOffers::listUnbookedWork()
{
    m_used->clear();
    const GpuTable &gpus = m_services.calendar.calendar().gpus;
    for (const LabHost &host : m_services.lab.hosts) {
        const UnbookedWork work = workOn(host);
        if (!work.gpuSlots.isEmpty()) {
            m_used->addAction(Tr::tr("%1, %2…").arg(host.name, gpus.describe(host.name, work.gpuSlots)), this,
                              [this, &host] { bookWorkOn(host); });
        }
        for (const GpuStatus &card : work.taken) {
            const QString where = gpus.describe(host.name, {card.record.slot});
            m_used->addAction(Tr::tr("%1, %2: booked by %3").arg(host.name, where, card.booking->user))
                ->setEnabled(false);
        }
    }
    if (m_used->isEmpty())
        m_used->addAction(Tr::tr("No process of yours is seen on a GPU that you have not booked"))->setEnabled(false);
}

/// Where the lab does not ask for bookings, a hint at every job would only nag.
void BookingOffers::hintAtUnbookedWork()
{
    const LabHost &host = m_page.host();
    const bool isAskedFor = host.booking == BookingPolicy::Required || host.booking == BookingPolicy::Recommended;
    const QList<int> gpuSlots = isAskedFor ? workOn(host).gpuSlots : QList<int>();
    if (gpuSlots.isEmpty() || !m_services.calendar.problem().isEmpty())
        return m_hint->clear();
    const QString gpus = m_services.calendar.calendar().gpus.describe(host.name, gpuSlots);
    m_hint->say(Tone::Warning, Tr::tr("Your work runs on %1 without a booking.").arg(gpus));
}

void BookingOffers::bookWorkOn(const LabHost &host)
{
    emit calendarWanted();
    m_screen.edit(workOn(host).proposal(m_services.lab, m_services.calendar.calendar(), m_services.clock.now()));
}

} // namespace gpudesk

#include "moc_BookingOffers.cpp"
