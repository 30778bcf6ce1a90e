#pragma once

#include "core/inventory/EndProcess.h"

#include <QHash>

namespace gpudesk {

/// Where the snapshots of a lab's hosts come from.
class HostSource : public QObject
{
    Q_OBJECT

public:
    /// The latest, without waiting. Its state is Pending until the host has been asked.
    HostSnapshot snapshot(const QString &host) const;

    /// Asks now, even a host that refused the login. A host that is down is a snapshot too: only a name that the lab
    /// lacks is an error. By the time of the reply, snapshotChanged() has been emitted.
    virtual Reply<HostSnapshot> refresh(const QString &host) = 0;
    /// As refresh(), for a user who is done waiting: a question that has long been outstanding is withdrawn first.
    virtual Reply<HostSnapshot> retry(const QString &host) { return refresh(host); }
    /// Asks for the slow facts of a host that has been reached. Its snapshot keeps the earlier ones if that fails.
    virtual Reply<HostSnapshot> refreshFacts(const QString &host) = 0;

    /// Ends one of the user's own processes, as a snapshot of that host listed it. See endProcessOn().
    virtual Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) = 0;

    /// Keeps every host's snapshot fresh from here on.
    virtual void startWatching() = 0;
    /// The host that the user is looking at, if any, which deserves more frequent readings.
    virtual void setFocus(const QString &host) = 0;

    /// The source that logs in to the hosts as the user: this one, unless its readings are a server's. For whoever is
    /// about to work on a host, or needs to know that the user can.
    virtual HostSource &firsthand() { return *this; }

signals:
    void snapshotChanged(const gpudesk::HostSnapshot &snapshot);
    /// A cluster's nodes have joined the lab's hosts, or taken their seats. It comes before their first snapshots.
    void hostsAdded();

protected:
    void publish(const HostSnapshot &snapshot);

private:
    QHash<QString, HostSnapshot> m_snapshots;
};

} // namespace gpudesk
