#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/inventory/Probe.h"

/// What the lines of probes/inventory.sh say, apart from the tools' own.
namespace gpudesk {

SystemReadings readSystem(const ProbeOutput &output);
/// By login.
QHash<QString, QStringList> readGroups(const ProbeOutput &output);

/// Adds its owner, age and container, but only where the host's process of that pid is sure to be the driver's.
void describeProcess(const ProbeOutput &output, GpuProcess &process);

/// The identity of a process, as inventory-common.sh forms it, from its /proc/PID/stat after the name.
QString identityOf(const ProbeOutput &output, const QString &stat);

std::optional<Assignment> readAssignment(const ProbeOutput &output, const QList<Gpu> &gpus);

} // namespace gpudesk
