#include "core/inventory/HostSource.h"

namespace gpudesk {

HostSnapshot HostSource::snapshot(const QString &host) const
{
    HostSnapshot latest = m_snapshots.value(host);
    latest.host = host;
    return latest;
}

void HostSource::publish(const HostSnapshot &snapshot)
{
    m_snapshots.insert(snapshot.host, snapshot);
    emit snapshotChanged(snapshot);
}

} // namespace gpudesk

#include "moc_HostSource.cpp"
