#include "ui/window/StatusLine.h"

#include "core/base/Text.h"

namespace gpudesk {

StatusLine::StatusLine(LiveCalendar &calendar, HostSource &hosts)
    : Label("caption", {}, Overflow::Elide), m_calendar(calendar), m_hosts(hosts)
{
    setObjectName("statusLine");
    setContentsMargins(16, 2, 16, 2);
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &StatusLine::refresh);
    // Each new text lays out the whole window, so readings that come close together share one.
    connect(&hosts, &HostSource::snapshotChanged, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(500ms);
    });
    connect(&calendar, &LiveCalendar::changed, this, [this] { m_refresh.start(0ms); });
    refresh();
}

void StatusLine::refresh()
{
    const Lab &lab = m_calendar.lab();
    QList<Instant> answers;
    for (const LabHost &host : lab.hosts) {
        const HostSnapshot snapshot = m_hosts.snapshot(host.name);
        if (snapshot.state == HostState::Ok)
            answers << snapshot.takenAt;
    }
    const Person &caller = m_calendar.calendar().caller;
    QStringList parts{
        caller.name, caller.roles.join(", "),
        Tr::tr("readings from %1 of %n host(s)", nullptr, static_cast<int>(lab.hosts.size())).arg(answers.size())};
    if (!answers.isEmpty())
        parts << Tr::tr("the oldest taken at %1")
                     .arg(toDateTime(std::ranges::min(answers), lab.timeZone).toString("HH:mm:ss"));
    if (const std::optional<Instant> since = m_calendar.calendar().outdatedSince)
        parts.prepend(Tr::tr("Old calendar, from %1").arg(formatInstant(*since, lab.timeZone)));
    setText(joinDotted(parts));
}

} // namespace gpudesk

#include "moc_StatusLine.cpp"
