#pragma once

#include "core/watch/GpuStatus.h"

namespace gpudesk {

/// All that is known of one host: what the lab declares, what the host says, and what is booked.
struct HostOverview
{
    LabHost host;
    HostSnapshot snapshot;
    QList<GpuStatus> gpus;

    static HostOverview of(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now);

    int freeGpus() const;
    int unknownGpus() const;
    /// "2× Quadro RTX 8000, Quadro RTX 5000"
    QString models() const;
    /// Those of its toolkits and its driver. What the lab declares stands in for toolkits not yet looked for.
    QStringList cudaVersions() const;

    /// The snapshot's, with each card's state and the differences from the lab file.
    QJsonObject toJson() const;
};

/// The holder of the card's booking and the owners of the work on it, each once.
QStringList usersOf(const GpuStatus &gpu);

/// "2× A100, T4" for A100, T4 and A100.
QString countedNames(const QStringList &names);

} // namespace gpudesk
