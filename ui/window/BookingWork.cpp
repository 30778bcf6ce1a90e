#include "ui/window/BookingWork.h"

#include "core/booking/Scheduled.h"
#include "core/watch/OwnBookings.h"
#include "ui/booking/Reminders.h"
#include "ui/hosts/LeavingDialog.h"
#include "ui/hosts/Terminal.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gpudesk {

BookingWork::BookingWork(const Services &services)
    : m_services(services), m_reminders(new Reminders(services.calendar, services.hosts, services.settings, this)),
      m_notice(new Banner("workNotice", this))
{
    setLayout(makeColumn({m_reminders, m_notice}, 0));
    connect(m_notice->addButton(Tr::tr("Dismiss"), "dismissWorkNotice"), &Button::clicked, m_notice, &Banner::clear);
}

void BookingWork::attend()
{
    // The demo's bookings are made up, and have no business on the desktop.
    m_reminders->start(m_services.isDemo ? QDBusConnection(QString()) : QDBusConnection::sessionBus());
}

QAction *BookingWork::reminderSwitch() const
{
    return m_reminders->switchAction();
}

void BookingWork::openTerminalOn(const Booking &booking)
{
    const auto open = [this, host = booking.host](const GpuSelection &selection) {
        return openTerminal(selection.shellCommand(m_services.bench.runner.shells, *m_services.lab.host(host)));
    };
    select(booking).andThen(this, open).then(this, [this](const Result<> &opened) {
        m_notice->say(Tone::Warning, opened ? QString() : opened.error().message);
    });
}

void BookingWork::copyLineFor(const Booking &booking)
{
    select(booking).then(this, [this, host = booking.host](const Result<GpuSelection> &selection) {
        if (!selection)
            return m_notice->say(Tone::Warning, selection.error().message);
        const QString line = selection->line(syntaxOf(m_services.hosts.snapshot(host).latest().loginShell));
        QGuiApplication::clipboard()->setText(line);
        const QStringList sentences{Tr::tr("Copied, for a shell on %1: %2").arg(host, line)};
        m_notice->sayAbridged(selection->warnings.isEmpty() ? Tone::Good : Tone::Warning,
                              (sentences + selection->warnings).join('\n'));
    });
}

void BookingWork::addActionsFor(QMenu *menu, const Booking &booking)
{
    const HostSnapshot snapshot = m_services.hosts.snapshot(booking.host);
    if (!isForCaller(booking, m_services.calendar.calendar().caller, snapshot.latest()))
        return;
    const Instant now = m_services.clock.now();
    menu->addSeparator();
    if (booking.interval.end > now) {
        menu->addAction(Tr::tr("Open a terminal"), this, [this, booking] { openTerminalOn(booking); });
        menu->addAction(Tr::tr("Copy the line that selects its GPUs"), this, [this, booking] { copyLineFor(booking); });
    }
    if (booking.interval.start <= now)
        menu->addAction(Tr::tr("Leaving checklist…"), this, [this, host = booking.host] { showChecklist(host); });
}

void BookingWork::seeOff(const Booking &booking)
{
    const bool isOwn = booking.isHeldBy(m_services.calendar.calendar().caller.name)
                       && booking.kind != Booking::Kind::Maintenance && !isScheduledId(booking.id);
    if (isOwn && m_services.hosts.snapshot(booking.host).state != HostState::Offline)
        showChecklist(booking.host);
}

/// It waits only for a host that has not answered for the first time yet.
Reply<GpuSelection> BookingWork::select(const Booking &booking)
{
    const HostSnapshot known = m_services.hosts.snapshot(booking.host);
    const bool waits =
        known.state == HostState::Pending && GpuSelection::needsHost(booking, m_services.calendar.calendar());
    if (waits)
        m_notice->say(Tone::Info, Tr::tr("Asking %1 for its GPUs…").arg(booking.host));
    const Reply<HostSnapshot> snapshot = waits ? m_services.hosts.refresh(booking.host) : known;
    return snapshot.andThen(this, [this, booking](const HostSnapshot &latest) {
        return GpuSelection::of(booking, m_services.lab, m_services.calendar.calendar(), latest,
                                m_services.clock.now());
    });
}

void BookingWork::showChecklist(const QString &host)
{
    m_notice->clear();
    (new LeavingDialog(m_services.lab, m_services.bench.runner.shells, m_services.hosts, host, window()))->show();
}

} // namespace gpudesk
