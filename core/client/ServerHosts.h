#pragma once

#include "core/client/SharedReadings.h"
#include "core/inventory/HostSource.h"

namespace gpudesk {

/**
 * The readings that a server shares, so that nobody who only looks need log in to a host.
 *
 * The user's own source serves the other hosts: their own, and those of clusters. It goes to a shared host only for
 * something personal, and what it learns there of their login is added to the readings from then on.
 */
class ServerHosts final : public HostSource
{
public:
    /// `own` must not watch the `shared` hosts.
    ServerHosts(const Lab &lab, const QStringList &shared, ServerLink &link, std::unique_ptr<HostSource> own,
                const Clock &clock, const QString &cacheFolder = {});

    /// Of a shared host, the server's latest: no client makes it ask more often.
    Reply<HostSnapshot> refresh(const QString &host) override;
    Reply<HostSnapshot> retry(const QString &host) override;
    Reply<HostSnapshot> refreshFacts(const QString &host) override;
    Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) override;
    void startWatching() override;
    void setFocus(const QString &host) override;
    HostSource &firsthand() override { return *m_own; }

private:
    bool isShared(const QString &host) const;
    Reply<HostSnapshot> latestAfter(const Reply<> &asked, const QString &host);
    Reply<HostSnapshot> logInTo(const QString &host);
    void publishMerged(const QString &host);

    const Lab &m_lab;
    SharedReadings m_shared;
    std::unique_ptr<HostSource> m_own;
};

} // namespace gpudesk
