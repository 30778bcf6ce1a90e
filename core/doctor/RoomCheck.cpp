#include "core/doctor/RoomCheck.h"

#include "core/doctor/Twins.h"

namespace gpudesk {

RoomCheck::RoomCheck(const BenchServices &services, const QList<LabHost> &hosts, const Reader &read,
                     RoomCheckOptions options, QObject *parent)
    : QObject(parent), m_blank{.group = hosts.first().group, .isSimulated = options.isSimulated}
{
    QList<Reply<>> outcomes;
    for (const LabHost &host : hosts) {
        auto *check = new HostCheck(services, host, read(host.name), options, this);
        connect(check, &HostCheck::changed, this, &RoomCheck::changed);
        m_hosts << check;
        outcomes << check->outcome();
    }
    m_outcome = whenAll(this, outcomes);
}

RoomGrid RoomCheck::grid() const
{
    RoomGrid grid = m_blank;
    for (const HostCheck *host : m_hosts)
        grid.hosts << host->record();
    judgeTwins(grid);
    return grid;
}

void RoomCheck::cancel()
{
    m_blank.isCancelled = true;
    for (HostCheck *host : std::as_const(m_hosts))
        host->cancel();
}

} // namespace gpudesk

#include "moc_RoomCheck.cpp"
