#pragma once

#include "core/base/Reply.h"
#include "core/inventory/HostFacts.h"
#include "core/inventory/Probe.h"

namespace gpudesk {

/// From what probes/facts.sh has printed.
HostFacts readFacts(const ProbeOutput &output, const QStringList &scratch);

/// Asks a host for its system, software and the free space of its home and `scratch` folders. What has not answered
/// within `timeout` stays unknown, and the rest is kept. The facts lack their time. The work ends with `parent`.
Reply<HostFacts> askForFacts(Shell &shell, const QStringList &scratch, Seconds timeout, QObject *parent);

} // namespace gpudesk
