#pragma once

#include "core/bench/BenchRun.h"
#include "core/bench/Devices.h"
#include "core/booking/GpuTable.h"

namespace gpudesk {

/// A result of one whole GPU, with where and when it was got.
struct CardResult
{
    BenchResult result;
    Device device;
    QString runId;
    Instant measuredAt;

    bool isOfCard(const QString &host, const GpuRecord &card) const;
    bool isOfModel(const GpuRecord &card) const;
    /// The same for one card through CUDA and through OpenCL.
    QString cardKey() const;
};

/// What the runs say of GPUs, the newest first: without MIG slices, versions for teaching and the user's own kernels.
QList<CardResult> cardResultsOf(QList<BenchRun> runs);

/// The fastest version's latest sound result, among `results` of one card at one problem, the newest first.
std::optional<CardResult> bestOfLatest(const QList<CardResult> &results);

} // namespace gpudesk
