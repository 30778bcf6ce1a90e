#pragma once

#include "core/inventory/HostSource.h"
#include "core/tensorhive/Server.h"

#include <QTimer>

namespace gpudesk::hive {

/// The snapshots of another source, with the server's readings for the hosts where the user's own login gets no shell.
class RelayedHosts final : public HostSource
{
public:
    RelayedHosts(std::unique_ptr<HostSource> own, Server &server);

    Reply<HostSnapshot> refresh(const QString &host) override { return completed(m_own->refresh(host)); }
    Reply<HostSnapshot> retry(const QString &host) override { return completed(m_own->retry(host)); }
    Reply<HostSnapshot> refreshFacts(const QString &host) override { return completed(m_own->refreshFacts(host)); }
    Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) override;
    void startWatching() override;
    void setFocus(const QString &host) override { m_own->setFocus(host); }

private:
    Reply<HostSnapshot> completed(const Reply<HostSnapshot> &own);
    Reply<> fetchReadings();
    void relay(const HostSnapshot &own);
    QStringList unreachedHosts() const;

    std::unique_ptr<HostSource> m_own;
    Server &m_server;
    QHash<QString, HostSnapshot> m_readings;
    std::optional<Reply<>> m_fetching;
    QTimer m_next;
};

} // namespace gpudesk::hive
