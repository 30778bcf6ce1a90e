#include "core/server/HostsService.h"

#include "core/protocol/Fields.h"
#include "core/protocol/Readings.h"

#include <QJsonArray>
#include <QTimer>

namespace gpudesk {
namespace {

/// Then the answer goes out with those hosts as they are, so that a silent one holds up no other.
constexpr Seconds longestWaitForReadings = 5s;
/// However many people press "Try again".
constexpr Seconds leastBetweenHostRetries = 10s;

QString gistOfReading(const HostSnapshot &snapshot)
{
    QStringList words{stateCode(snapshot.state)};
    for (const Gpu &gpu : snapshot.gpus) {
        words << gpu.uuid;
        for (const GpuProcess &process : gpu.processes)
            words << QString::number(process.pid);
    }
    return words.join(' ');
}

} // namespace

HostsService::HostsService(HostSource &source, const QStringList &hosts, const Clock &clock)
    : m_source(source), m_clock(clock)
{
    for (const QString &host : hosts) {
        m_shared.insert(host, {});
        take(source.snapshot(host));
    }
    connect(&source, &HostSource::snapshotChanged, this, &HostsService::take);
}

QList<Method> HostsService::methods()
{
    const auto nothing = [](const Request &) -> Reply<QJsonObject> { return QJsonObject(); };
    return {{"hosts.read", Method::Access::Anybody,
             std::bind_front(&HostsService::answer, this, &HostsService::firstReading)},
            {"hosts.retry", Method::Access::Anybody,
             std::bind_front(&HostsService::answer, this, &HostsService::retryIfFailing)},
            {"hosts.subscribe", Method::Access::Anybody, nothing, "hosts.changed"}};
}

Reply<QJsonObject> HostsService::answer(Ask ask, const Request &request)
{
    const protocol::Fields fields(request.parameters);
    QStringList hosts = fields.texts("hosts", protocol::mostHostsRead);
    const bool withFacts = fields.flag("facts");
    if (const Result<> understood = fields.result(); !understood)
        return understood.error();
    hosts.removeDuplicates();
    hosts.removeIf([this](const QString &host) { return !m_shared.contains(host); });

    QList<Reply<HostSnapshot>> readings;
    for (const QString &host : std::as_const(hosts))
        readings << std::invoke(ask, this, host);
    const Promise<QJsonObject> promise;
    auto *deadline = new QTimer(this);
    const auto conclude = [=, this,
                           logins = QStringList(QStringList{request.caller.name} + request.caller.otherLogins)] {
        QJsonObject message = messageOn(hosts, withFacts);
        message["logins"] = QJsonArray::fromStringList(logins);
        promise.resolve(message);
        deadline->deleteLater();
    };
    connect(deadline, &QTimer::timeout, deadline, conclude);
    deadline->start(longestWaitForReadings);
    whenAll(deadline, readings).then(deadline, [conclude](const Result<QList<HostSnapshot>> &) { conclude(); });
    return promise.reply();
}

/// While a host is pending its first question is under way, and refresh() joins that.
Reply<HostSnapshot> HostsService::firstReading(const QString &host)
{
    const HostSnapshot latest = m_source.snapshot(host);
    return latest.state == HostState::Pending ? m_source.refresh(host) : latest;
}

Reply<HostSnapshot> HostsService::retryIfFailing(const QString &host)
{
    Instant &retriedAt = m_shared[host].retriedAt;
    if (m_source.snapshot(host).state == HostState::Ok || m_clock.now() - retriedAt < leastBetweenHostRetries)
        return firstReading(host);
    retriedAt = m_clock.now();
    return m_source.refresh(host);
}

void HostsService::take(const HostSnapshot &snapshot)
{
    const auto shared = m_shared.find(snapshot.host);
    if (shared == m_shared.end())
        return;
    shared->reading = protocol::sharedReading(snapshot);
    const bool hasNewFacts = snapshot.facts && shared->facts.value("taken_at") != formatIso(snapshot.facts->takenAt);
    if (hasNewFacts)
        shared->facts = protocol::sharedFacts(*snapshot.facts);

    const QString gist = gistOfReading(snapshot);
    const bool isDue = abs(m_clock.now() - shared->announcedAt) >= protocol::readingsHeartbeat;
    if (snapshot.state == HostState::Pending || (gist == shared->gist && !isDue && !hasNewFacts))
        return;
    shared->gist = gist;
    shared->announcedAt = m_clock.now();
    emit announced("hosts.changed", messageOn({snapshot.host}, hasNewFacts));
}

QJsonObject HostsService::messageOn(const QStringList &hosts, bool withFacts) const
{
    QJsonArray readings;
    for (const QString &host : hosts) {
        Shared shared = m_shared.value(host);
        if (withFacts && !shared.facts.isEmpty())
            shared.reading["facts"] = shared.facts;
        readings << shared.reading;
    }
    return {{"now", formatIso(m_clock.now())}, {"hosts", readings}};
}

} // namespace gpudesk
