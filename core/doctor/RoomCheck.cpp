#include "core/doctor/RoomCheck.h"

#include "core/base/Text.h"
#include "core/doctor/Twins.h"

#include <algorithm>

namespace gpudesk {

QStringList groupsOf(const Lab &lab)
{
    QStringList groups;
    for (const LabHost &host : lab.hosts)
        groups << host.group;
    groups.removeAll(QString());
    groups.removeDuplicates();
    return groups;
}

Result<QList<LabHost>> hostsOfGroup(const Lab &lab, const QString &typed)
{
    const QStringList groups = groupsOf(lab);
    if (groups.isEmpty()) {
        return Error::badArguments(
            Tr::tr("The lab has no groups. In the lab file, give the hosts of a room one, as in: group = \"Room 1\""));
    }
    const auto alike =
        std::ranges::find(groups, typed.toCaseFolded(), [](const QString &each) { return each.toCaseFolded(); });
    if (alike == groups.end()) {
        return Error::badArguments(
            Tr::tr("The lab has no group \"%1\". The nearest name is \"%2\".").arg(typed, nearestWord(typed, groups)));
    }
    const QString group = groups.contains(typed) ? typed : *alike;
    QList<LabHost> hosts = lab.hosts;
    hosts.removeIf([&](const LabHost &host) { return host.group != group; });
    return hosts;
}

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
