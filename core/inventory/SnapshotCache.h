#pragma once

#include "core/base/Worker.h"
#include "core/inventory/HostSnapshot.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// The last known state of each host, a file each. Nothing depends on it, so failing to write it is not reported.
class SnapshotCache
{
public:
    explicit SnapshotCache(QString folder) : m_folder(std::move(folder)) {}

    /// Fails if there is none, or it is damaged or of a newer format.
    Reply<HostSnapshot> load(const LabHost &host);
    /// Leaves a file of a newer format alone.
    Reply<> save(const LabHost &host, const HostSnapshot &snapshot);

private:
    QString pathOf(const LabHost &host) const;

    QString m_folder;
    Worker m_worker;
};

} // namespace gpudesk
