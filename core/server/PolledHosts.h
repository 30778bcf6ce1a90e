#pragma once

#include "core/booking/Ledger.h"
#include "core/inventory/HostPoller.h"

namespace gpudesk {

/// The server's own way to the lab's hosts: with its key alone, and nobody to ask.
class PolledHosts : public QObject
{
    Q_OBJECT

public:
    /// Contacts nothing yet. An empty `sshConfigFile` means ssh_config in `dataFolder`, or without one, the usual
    /// files.
    PolledHosts(const Lab &lab, const Clock &clock, const QString &dataFolder, const QString &sshConfigFile = {});

    /// All but the login nodes of clusters, which each user asks for themselves.
    QStringList names() const { return m_names; }
    HostSource &source() { return m_poller; }
    LabShells &shells() { return m_shells; }

    /// Reads every host from here on, at a pace that no client changes, and tells `ledger` of their cards.
    void watch(Ledger &ledger);

signals:
    /// For the server's log, while it watches: a host has begun to fail, fails in another way, or is read again.
    void troubled(const QString &problem);
    void recovered(const QString &news);

private:
    void noteState(const HostSnapshot &snapshot);
    void noteCards(Ledger &ledger, const HostSnapshot &snapshot);
    void retryRefused();

    QStringList m_names;
    HostTrust m_trust;
    LabShells m_shells;
    HostPoller m_poller;
    QHash<QString, QList<GpuRecord>> m_notedCards;
    QHash<QString, HostState> m_failures;
    QTimer m_retries;
};

} // namespace gpudesk
