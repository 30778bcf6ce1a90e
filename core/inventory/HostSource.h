#pragma once

#include "core/base/Reply.h"
#include "core/inventory/HostSnapshot.h"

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

    /// Keeps every host's snapshot fresh from here on.
    virtual void startWatching() = 0;
    /// The host that the user is looking at, if any, which deserves more frequent readings.
    virtual void setFocus(const QString &host) = 0;

signals:
    void snapshotChanged(const gpudesk::HostSnapshot &snapshot);

protected:
    void publish(const HostSnapshot &snapshot);

private:
    QHash<QString, HostSnapshot> m_snapshots;
};

} // namespace gpudesk
