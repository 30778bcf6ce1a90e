#pragma once

#include "core/bench/BenchRequest.h"
#include "core/bench/Devices.h"
#include "core/bench/RunnerCall.h"
#include "core/bench/Version.h"

namespace gpudesk {

/// The work of a room check. A matrix product needs a card's cores, shared memory and memory alike, and at the usual
/// size and sampling it keeps a card at its working clock for a second or two.
BenchRequest trialRequest();

/// Runs it on one device, and stores nothing. Destroying `owner` ends it.
Reply<BenchResult> runTrialKernel(const RunnerAccess &access, const LabHost &host, const Device &device,
                                  QObject *owner);

} // namespace gpudesk
