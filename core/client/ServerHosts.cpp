#include "core/client/ServerHosts.h"

namespace gpudesk {
namespace {

/// Stands in until the host itself has named the user's login.
QString likelyLogin(const HostSnapshot &reading, const QStringList &logins)
{
    for (const Gpu &gpu : reading.gpus) {
        for (const GpuProcess &process : gpu.processes) {
            if (logins.contains(process.user))
                return process.user;
        }
    }
    return reading.state == HostState::Ok ? logins.value(0) : QString();
}

} // namespace

ServerHosts::ServerHosts(const Lab &lab, const QStringList &shared, ServerLink &link, std::unique_ptr<HostSource> own,
                         const Clock &clock, const QString &cacheFolder)
    : m_lab(lab), m_shared(lab, shared, link, clock, cacheFolder), m_own(std::move(own))
{
    connect(&m_shared, &SharedReadings::changed, this, &ServerHosts::publishMerged);
    connect(m_own.get(), &HostSource::hostsAdded, this, &HostSource::hostsAdded);
    connect(m_own.get(), &HostSource::snapshotChanged, this,
            [this](const HostSnapshot &latest) { publishMerged(latest.host); });
}

Reply<HostSnapshot> ServerHosts::refresh(const QString &host)
{
    return isShared(host) ? latestAfter(m_shared.fetch(host), host) : m_own->refresh(host);
}

Reply<HostSnapshot> ServerHosts::retry(const QString &host)
{
    return isShared(host) ? latestAfter(m_shared.retry(host), host) : m_own->retry(host);
}

Reply<HostSnapshot> ServerHosts::refreshFacts(const QString &host)
{
    if (!isShared(host))
        return m_own->refreshFacts(host);
    return logInTo(host)
        .andThen(this, [this, host](const HostSnapshot &) { return m_own->refreshFacts(host); })
        .andThen(this, [this, host](const HostSnapshot &) -> Result<HostSnapshot> { return snapshot(host); });
}

Reply<> ServerHosts::endProcess(const QString &host, const GpuProcess &process, Ending ending)
{
    const Reply<HostSnapshot> reached = isShared(host) ? logInTo(host) : snapshot(host);
    return reached.andThen(this, [=, this](const HostSnapshot &) { return m_own->endProcess(host, process, ending); });
}

void ServerHosts::startWatching()
{
    m_shared.follow();
    m_own->startWatching();
}

void ServerHosts::setFocus(const QString &host)
{
    m_shared.setFocus(isShared(host) ? host : QString());
    m_own->setFocus(isShared(host) ? QString() : host);
}

/// A listed host may turn out to be a cluster's node, and then its scheduler knows better.
bool ServerHosts::isShared(const QString &host) const
{
    return m_shared.has(host) && !m_lab.host(host)->isInCluster();
}

Reply<HostSnapshot> ServerHosts::latestAfter(const Reply<> &asked, const QString &host)
{
    return asked.andThen(this, [this, host](Done) -> Result<HostSnapshot> { return snapshot(host); });
}

Reply<HostSnapshot> ServerHosts::logInTo(const QString &host)
{
    const HostSnapshot own = m_own->snapshot(host);
    return own.state == HostState::Ok ? own : m_own->refresh(host);
}

void ServerHosts::publishMerged(const QString &host)
{
    const HostSnapshot own = m_own->snapshot(host);
    if (!isShared(host))
        return publish(own);
    HostSnapshot merged = m_shared.of(host);
    merged.login = own.login.isEmpty() ? likelyLogin(merged, m_shared.logins()) : own.login;
    merged.loginShell = own.loginShell;
    merged.assignment = own.assignment;
    if (own.groups.contains(own.login))
        merged.groups.insert(own.login, own.groups[own.login]);
    if (own.facts)
        merged.facts = own.facts;
    publish(merged);
}

} // namespace gpudesk
