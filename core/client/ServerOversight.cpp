#include "core/client/ServerOversight.h"

#include "core/protocol/Watch.h"

namespace gpudesk {
namespace {

/// A step that reads the list under `key`. The size of a message bounds it.
template <typename Item>
auto recordsUnder(const char *key, Item (*read)(const protocol::Fields &))
{
    return [key, read](const QJsonObject &result) {
        const protocol::Fields fields(result);
        QList<Item> items;
        for (const protocol::Fields &item : fields.objects(key, std::numeric_limits<int>::max()))
            items << read(item);
        return fields.result(items);
    };
}

Result<Ban> banInResult(const QJsonObject &result)
{
    const protocol::Fields fields(result);
    return fields.result(protocol::readRecordedBan(fields.object("ban")));
}

} // namespace

ServerOversight::ServerOversight(ServerLink &link) : m_link(link)
{
    connect(&link, &ServerLink::connected, this, &Oversight::changed); // Whoever reads again subscribes again.
    connect(&link, &ServerLink::eventReceived, this, [this](const QString &name) {
        if (name == protocol::watchChanged)
            emit changed();
    });
}

Reply<QList<Incident>> ServerOversight::incidents(const IncidentQuery &query)
{
    return m_link.call("watch.incidents", protocol::toJson(query))
        .andThen(this, recordsUnder("incidents", protocol::readIncident));
}

Reply<QList<UsageRow>> ServerOversight::usage(const UsageQuery &query)
{
    return m_link.call("watch.usage", protocol::toJson(query))
        .andThen(this, recordsUnder("usage", protocol::readUsageRow));
}

Reply<QList<UseTrace>> ServerOversight::traces(const Interval &period, Seconds step)
{
    return m_link.call("watch.traces", protocol::toJson(protocol::TraceQuery{period, step}))
        .andThen(this, recordsUnder("traces", protocol::readUseTrace));
}

Reply<QList<Ban>> ServerOversight::bans()
{
    return m_link.call("watch.bans").andThen(this, recordsUnder("bans", protocol::readRecordedBan));
}

Reply<Ban> ServerOversight::ban(const Ban &ban)
{
    if (ban.reason.size() > Ban::longestReason) {
        return Error::badArguments(
            Tr::tr("The reason for a ban can have at most %1 characters.").arg(Ban::longestReason));
    }
    return m_link
        .call("watch.ban", {{"user", ban.user}, {"reason", ban.reason}, {"end", protocol::toJson(ban.period.end)}})
        .andThen(this, banInResult);
}

Reply<Ban> ServerOversight::unban(const QString &user, const QString & /*liftedBy*/)
{
    return m_link.call("watch.unban", {{"user", user}}).andThen(this, banInResult);
}

} // namespace gpudesk
