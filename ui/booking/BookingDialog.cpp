#include "ui/booking/BookingDialog.h"

#include "core/base/Text.h"
#include "core/booking/Plan.h"
#include "ui/booking/LogDialog.h"
#include "ui/booking/ScopeQuestion.h"

namespace gpudesk {
namespace {

QString headingFor(const Booking &booking)
{
    const bool isNew = booking.id.isEmpty();
    if (booking.kind == Booking::Kind::Maintenance)
        return isNew ? Tr::tr("New maintenance") : Tr::tr("Maintenance by %1").arg(booking.user);
    if (booking.kind == Booking::Kind::Class)
        return isNew ? Tr::tr("New class") : Tr::tr("Class of %1").arg(booking.user);
    return isNew ? Tr::tr("New booking") : Tr::tr("Booking of %1").arg(booking.user);
}

} // namespace

BookingDialog::BookingDialog(LiveCalendar &calendar, const Booking &booking, QWidget *parent)
    : PlanDialog(calendar, parent), m_host(makeHostChoice("host", calendar.lab())),
      m_takeNearest(m_verdict->addButton(Tr::tr("Ta&ke that"), "takeNearest")),
      m_copy(new Button(Tr::tr("&Copy"), "copy")), m_history(new Button(Tr::tr("Histor&y…"), "history"))
{
    m_scope->setObjectName("scope");
    m_takeNearest->setAccessibleName(Tr::tr("Take the nearest allowed choice"));
    m_copy->setToolTip(Tr::tr("Start a new booking like this one"));
    requireLog(m_history, calendar.ledger());
    m_terms->insertRow(Tr::tr("&Applies to"), m_scope);
    m_terms->insertRow(Tr::tr("&Host"), m_host);
    m_terms->insertRow(Tr::tr("GPUs"), m_gpus);
    layOut({}, {m_copy, m_history});

    connect(m_scope, &QComboBox::currentIndexChanged, this, &BookingDialog::judge);
    connect(m_host, &QComboBox::currentTextChanged, this, &BookingDialog::listGpus);
    connect(m_gpus, &GpuChoice::toggled, this, &BookingDialog::judge);
    connect(m_takeNearest, &Button::clicked, this, &BookingDialog::takeNearest);
    connect(m_copy, &Button::clicked, this, &BookingDialog::turnIntoCopy);
    connect(m_history, &Button::clicked, this, [this] { (new LogDialog(m_calendar, m_original.id, this))->open(); });
    present(booking);
}

Result<Batch> BookingDialog::entered() const
{
    if (m_lock)
        return m_lock->toError();
    Result<Booking> booking = m_terms->entered();
    if (!booking)
        return booking.error();
    booking->host = m_host->currentText();
    booking->gpuSlots = m_gpus->chosen();

    const QTimeZone &zone = m_calendar.lab().timeZone;
    const auto scope = static_cast<Scope>(m_scope->currentData().toInt());
    const Weekly weekly = m_terms->weekly();
    if (isNew() && scope == Scope::Booking)
        return planBookings(*booking, {{booking->host, booking->gpuSlots}}, weekly, zone);
    if (weekly != Weekly())
        return Error::badArguments(Tr::tr("A copy of several bookings cannot repeat. Copy only this one."));
    booking->id = m_ofSeries.id;
    const QString holder = std::exchange(booking->user, m_original.user);
    const Batch changes = changeWithin(scope, m_ofSeries, *booking, m_calendar.calendar(), m_calendar.now(), zone);
    if (!isNew())
        return changes;
    Batch copies = asCopies(changes, m_original.user);
    for (Change &copy : copies.changes)
        copy.booking.user = holder;
    return copies;
}

bool BookingDialog::wantsPreview(const Schedule &schedule) const
{
    return schedule.dates.size() > 1 || !schedule.hit().isEmpty();
}

void BookingDialog::judged(const Schedule &schedule)
{
    m_nearest.reset();
    const QList<Schedule::Date> clashes = schedule.clashes();
    if (schedule.dates.size() == 1 && !clashes.isEmpty() && clashes.first().bookings.size() == 1)
        m_nearest = m_calendar.check(clashes.first().bookings.first()).value_or(Refusal()).offer;
    m_takeNearest->setVisible(m_nearest.has_value());
    if (m_lock)
        m_verdict->say(Tone::Neutral, Tr::tr("Read-only. %1").arg(m_lock->toError().message));
    noteMaintenance();
}

void BookingDialog::present(const Booking &booking)
{
    // A copy of somebody else's booking stands alone.
    if (booking.user != m_ofSeries.user || !booking.id.isEmpty())
        m_ofSeries = booking;
    m_original = booking;
    m_lock = isNew() ? Ruling() : m_calendar.rulesFor(booking).firstBroken(booking);
    if (m_lock && m_lock->code != "forbidden")
        m_lock.reset();
    setHeading(headingFor(booking), isNew() ? Tr::tr("Book") : Tr::tr("Save"));
    m_terms->present(booking);
    m_terms->setReadOnly(m_lock.has_value());
    const bool mayMove = isNew() || (!m_lock && booking.interval.start > m_calendar.now());
    m_host->setEnabled(mayMove);
    m_gpus->setEnabled(mayMove);
    m_save->setHidden(m_lock.has_value());
    m_copy->setHidden(isNew());
    m_history->setHidden(isNew());

    listScopes();
    if (m_host->findText(booking.host) < 0 && !booking.host.isEmpty())
        m_host->addItem(booking.host); // It has left the lab, and must not silently become another.
    m_host->setCurrentText(booking.host);
    listGpus();
}

void BookingDialog::listScopes()
{
    const QSignalBlocker silence(m_scope);
    m_scope->clear();
    for (const Scope scope : scopesOf(m_ofSeries, m_calendar.calendar(), m_calendar.now()))
        m_scope->addItem(describeScope(scope, m_ofSeries, m_calendar), static_cast<int>(scope));
    // One rarely means a single desk of a lesson.
    m_scope->setCurrentIndex(std::max(0, m_scope->findData(static_cast<int>(Scope::Occurrence))));
    m_terms->setRowVisible(m_scope, m_scope->count() > 1 && !m_lock);
}

/// On another host, as many GPUs are chosen as the booking had.
void BookingDialog::listGpus()
{
    const QString host = m_host->currentText();
    const GpuTable &gpus = m_calendar.calendar().gpus;
    m_gpus->setCards(gpus.of(host));
    // New boxes join the end of the tab order.
    QWidget *previous = m_host;
    for (QCheckBox *box : m_gpus->findChildren<QCheckBox *>())
        setTabOrder(std::exchange(previous, box), box);

    const qsizetype count = std::max<qsizetype>(1, m_original.gpuSlots.size());
    const bool keepsCards = host == m_original.host && !m_original.gpuSlots.isEmpty();
    chooseGpus(keepsCards ? m_original.gpuSlots : gpus.presentSlots(host).mid(0, count));
}

void BookingDialog::chooseGpus(const QList<int> &gpuSlots)
{
    m_gpus->choose(gpuSlots);
    judge();
}

void BookingDialog::noteMaintenance()
{
    const Calendar &calendar = m_calendar.calendar();
    QStringList lines;
    for (const Booking &window : isNew() ? QList<Booking>() : maintenanceOver(m_original, calendar, m_calendar.now())) {
        lines << Tr::tr("Maintenance hits this booking: %1.")
                     .arg(joinDotted({window.describe(calendar.gpus, m_calendar.lab().timeZone), window.title}));
    }
    m_notice->sayAbridged(Tone::Warning, lines.join('\n'));
}

void BookingDialog::takeNearest()
{
    if (!m_nearest)
        return;
    const Booking nearest = *m_nearest; // Each field that changes has the dialog judged anew.
    m_terms->setInterval(nearest.interval);
    chooseGpus(nearest.gpuSlots);
    m_save->setFocus();
}

/// The copy takes what has been typed.
void BookingDialog::turnIntoCopy()
{
    const Result<Booking> typed = m_terms->entered();
    Booking copy = copyOf(typed ? *typed : m_original, m_calendar.calendar().caller.name);
    copy.host = m_host->currentText();
    copy.gpuSlots = m_gpus->chosen();
    present(copy);
    m_terms->setFocus();
}

} // namespace gpudesk

#include "moc_BookingDialog.cpp"
#include "ui/booking/DialogParts.h"
