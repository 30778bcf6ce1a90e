#include "core/server/WatchService.h"

#include "core/base/Json.h"
#include "core/protocol/Watch.h"

namespace gpudesk {
namespace {

/// The request's query, narrowed down to what its caller may see.
template <typename Query>
Reply<Query> permittedQuery(const Request &request, Query (*read)(const protocol::Fields &))
{
    const protocol::Fields fields(request.parameters);
    Result<Query> query = fields.result(read(fields));
    if (!query || request.caller.admin)
        return query;
    if (!query->user.isEmpty() && query->user != request.caller.name) {
        return Error{"forbidden", Tr::tr("Only administrators may see what is recorded about other people."),
                     Error::Kind::Refused};
    }
    query->user = request.caller.name;
    return query;
}

template <typename Item>
Result<QJsonObject> listedAs(const char *key, const QList<Item> &items)
{
    return QJsonObject{{key, json::array(items, [](const Item &item) { return protocol::toJson(item); })}};
}

} // namespace

WatchService::WatchService(Oversight &oversight, const Clock &clock) : m_oversight(oversight), m_clock(clock)
{
    connect(&oversight, &Oversight::changed, this, [this] { emit announced(protocol::watchChanged, {}); });
}

QList<Method> WatchService::methods()
{
    using enum Method::Access;
    const auto method = [this](const char *name, Method::Access access, auto answer) {
        return Method{name, access, std::bind_front(answer, this), protocol::watchChanged};
    };
    return {method("watch.incidents", Anybody, &WatchService::incidents),
            method("watch.usage", Anybody, &WatchService::usage),
            method("watch.traces", Anybody, &WatchService::traces),
            method("watch.bans", Anybody, &WatchService::bans),
            method("watch.ban", Administrators, &WatchService::ban),
            method("watch.unban", Administrators, &WatchService::unban)};
}

Reply<QJsonObject> WatchService::incidents(const Request &request)
{
    return permittedQuery(request, protocol::readIncidentQuery)
        .andThen(this, std::bind_front(&Oversight::incidents, &m_oversight))
        .andThen(this, [seesAll = request.caller.admin](QList<Incident> found) -> Result<QJsonObject> {
            if (!seesAll)
                found.removeIf([](const Incident &each) { return each.kind == Incident::Kind::Unattributed; });
            return QJsonObject{{"incidents", json::array(found, incidentToJson)}};
        });
}

Reply<QJsonObject> WatchService::usage(const Request &request)
{
    return permittedQuery(request, protocol::readUsageQuery)
        .andThen(this, std::bind_front(&Oversight::usage, &m_oversight))
        .andThen(this, [](const QList<UsageRow> &rows) -> Result<QJsonObject> {
            if (rows.size() > protocol::mostUsageRows) {
                return Error::badArguments(
                    Tr::tr("That is over %L1 rows of usage. Ask for fewer months.").arg(protocol::mostUsageRows));
            }
            return listedAs("usage", rows);
        });
}

Reply<QJsonObject> WatchService::traces(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<protocol::TraceQuery> query = fields.result(protocol::readTraceQuery(fields));
    if (!query)
        return query.error();
    return m_oversight.traces(query->period, query->step).andThen(this, std::bind_front(listedAs<UseTrace>, "traces"));
}

Reply<QJsonObject> WatchService::bans(const Request &request)
{
    return m_oversight.bans().andThen(this, [this, caller = request.caller](const QList<Ban> &all) {
        QJsonArray shown;
        for (const Ban &each : all) {
            if ((caller.admin || each.user == caller.name) && shown.size() < protocol::mostBans)
                shown << banToJson(each, m_clock.now());
        }
        return Result<QJsonObject>(QJsonObject{{"bans", shown}});
    });
}

Reply<QJsonObject> WatchService::ban(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<Ban> wanted = fields.result(Ban{fields.text("user"),
                                                 fields.text("reason", Ban::longestReason),
                                                 {m_clock.now(), fields.instant("end")},
                                                 request.caller.name});
    return wanted ? answerWith(m_oversight.ban(*wanted)) : wanted.error();
}

Reply<QJsonObject> WatchService::unban(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<QString> user = fields.result(fields.text("user"));
    return user ? answerWith(m_oversight.unban(*user, request.caller.name)) : user.error();
}

Reply<QJsonObject> WatchService::answerWith(const Reply<Ban> &outcome)
{
    return outcome.andThen(this, [this](const Ban &stored) -> Result<QJsonObject> {
        return QJsonObject{{"ban", banToJson(stored, m_clock.now())}};
    });
}

} // namespace gpudesk
