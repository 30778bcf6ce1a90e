#pragma once

#include "core/bench/KernelFile.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// A host, and what to use there. With no GPU or device named, Manners chooses one.
struct BenchTarget
{
    LabHost host;
    QList<int> gpuIndexes{}; ///< As `status` shows them. Manners turns them into UUIDs.
    QStringList gpuUuids{};  ///< What the runner gets, because CUDA and nvidia-smi count cards differently.
    QStringList deviceIds{};

    bool namesDevices() const { return !gpuIndexes.isEmpty() || !gpuUuids.isEmpty() || !deviceIds.isEmpty(); }
};

/// What to benchmark. Whatever is left empty, the runner chooses.
struct BenchRequest
{
    QList<BenchTarget> targets;
    QString preset;
    QStringList workloads;
    QStringList operations;
    QStringList precisions;
    QStringList variants;
    QStringList backends;
    QStringList sizes; ///< From parseSizes().
    std::optional<KernelFile> kernel;
    bool sweep = false;
    bool quick = false;
    int threads = 0;
    bool forceNvrtc = false;
    QString cudaHome;
    std::optional<Seconds> bookingLength; ///< Of a booking that is made for the run.

    /// With its preset spelled out, or why its parts do not go together.
    Result<BenchRequest> completed() const;

    bool usesBackend(const QString &backend) const { return backends.isEmpty() || backends.contains(backend); }
    bool isCpuOnly() const { return !usesBackend("cuda") && !usesBackend("opencl"); }
    /// A generous guess, for keeping clear of the next booking.
    Seconds likelyLength() const;

    QStringList runnerArguments(const BenchTarget &target) const;
    /// The kernel's source, which as an argument anybody on the host could read.
    QByteArray runnerInput() const { return kernel ? kernel->source.toUtf8() : QByteArray(); }
};

/// Reads "1024,256x4096" into sizes as the runner writes them. Blanks may stand around the commas and the x.
Result<QStringList> parseSizes(const QString &text);

} // namespace gpudesk
