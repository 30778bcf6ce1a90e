#pragma once

#include "core/bench/Devices.h"
#include "core/bench/Version.h"
#include "core/doctor/Mark.h"
#include "core/remote/ConnectionReport.h"
#include "core/watch/GpuStatus.h"

/// How a room check turns what a host said into marks, as pure functions.
namespace gpudesk {

/// There is no `report` for a host that no connection was tried to.
Mark judgeReach(const std::optional<ConnectionReport> &report, const HostSnapshot &snapshot);

/// `refusal` is that of Manners::checkIdle().
Mark judgeFree(const GpuStatus &card, const std::optional<Error> &refusal);
/// For a refusal that came later, or from the ledger. Only somebody's claim to the card is a failure.
Mark judgeRefusal(const Error &refusal);

/// Only the present counts: `snapshot` is to have no facts of an earlier day.
Mark judgeDeclared(const LabHost &host, HostSnapshot snapshot);

/// Of a kernel that was to run on the card.
Mark judgeKernel(const GpuStatus &card, const Result<BenchResult> &result);
/// Of a back end that has no device on the card. `unavailable` is the runner's list of those that it lacks altogether.
Mark judgeAbsence(const GpuStatus &card, const QString &backend, const QJsonValue &unavailable);
/// Of a kernel that ran on `device`, as OpenCL has nothing on the card. It fails, but tells a driver from a loader
/// fault.
Mark judgeStandIn(const GpuStatus &card, const Device &device, const Result<BenchResult> &result);

} // namespace gpudesk
