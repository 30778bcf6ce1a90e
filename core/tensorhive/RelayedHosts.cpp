#include "core/tensorhive/RelayedHosts.h"

namespace gpudesk::hive {
namespace {

bool isUnreached(const HostSnapshot &own)
{
    static const QList<HostState> shutOut{HostState::Unreachable, HostState::Timeout, HostState::Untrusted,
                                          HostState::LoginFailed};
    return own.login.isEmpty() && shutOut.contains(own.state);
}

} // namespace

RelayedHosts::RelayedHosts(std::unique_ptr<HostSource> own, Server &server) : m_own(std::move(own)), m_server(server)
{
    const auto catchUp = [this] {
        if (m_next.isActive() && !unreachedHosts().isEmpty())
            fetchReadings();
    };
    m_next.setInterval(server.pollInterval());
    connect(&m_next, &QTimer::timeout, this, catchUp);
    connect(&server.account(), &Account::userChanged, this, catchUp);
    connect(m_own.get(), &HostSource::snapshotChanged, this, [this, catchUp](const HostSnapshot &latest) {
        const bool isNewlyUnreached =
            isUnreached(latest) && !isUnreached(snapshot(latest.host)) && !snapshot(latest.host).relay;
        if (isNewlyUnreached) {
            m_readings.remove(latest.host); // None were fetched while all hosts answered, so these may be old.
            catchUp();
        }
        relay(latest);
    });
}

Reply<> RelayedHosts::endProcess(const QString &host, const GpuProcess &process, Ending ending)
{
    return m_own->endProcess(host, process, ending);
}

void RelayedHosts::startWatching()
{
    m_next.start();
    m_own->startWatching();
}

Reply<HostSnapshot> RelayedHosts::completed(const Reply<HostSnapshot> &own)
{
    return own.andThen(this, [this](const HostSnapshot &latest) -> Reply<HostSnapshot> {
        if (!isUnreached(latest))
            return latest;
        return fetchReadings().andThen(this, [this, host = latest.host](Done) { return Result(snapshot(host)); });
    });
}

/// Where the server gives none, each host goes back to saying why it was not reached.
Reply<> RelayedHosts::fetchReadings()
{
    if (m_fetching)
        return *m_fetching;
    const Reply<> fetched =
        m_server.site(m_server.pollInterval() / 2).andAlways(this, [this](const Result<Site> &site) -> Result<> {
            m_fetching.reset();
            m_readings = site ? site->readings : QHash<QString, HostSnapshot>();
            for (const QString &host : unreachedHosts())
                relay(m_own->snapshot(host));
            return Done();
        });
    return m_fetching.emplace(fetched);
}

void RelayedHosts::relay(const HostSnapshot &own)
{
    if (!isUnreached(own) || !m_readings.contains(own.host))
        return publish(own);
    HostSnapshot relayed = m_readings.value(own.host);
    relayed.host = own.host;
    relayed.state = HostState::Ok;
    relayed.relay = Relay{"TensorHive", own.state};
    relayed.problem = Tr::tr("%1 The readings are TensorHive's.").arg(own.problem);
    relayed.facts = own.facts;
    publish(relayed);
}

QStringList RelayedHosts::unreachedHosts() const
{
    QStringList hosts = m_server.lab().hostNames();
    hosts.removeIf([this](const QString &host) { return !isUnreached(m_own->snapshot(host)); });
    return hosts;
}

} // namespace gpudesk::hive
