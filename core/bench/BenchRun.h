#pragma once

#include "core/base/Time.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QList>

#include <optional>

namespace gpudesk {

/// One version of one workload, at one size, on one device.
struct Version
{
    QString workload;
    QString backend;
    QString variant;
    QString precision;
    qint64 size = 0;
    QString device;
    QString deviceId;
    bool onGpu = false;

    static Version fromJson(const QJsonObject &object);

    bool solvesSameProblem(const Version &other) const;
    /// "matmul FP32"
    QString workloadTitle() const;
    /// "CUDA"
    QString backendTitle() const;
    /// "cuBLAS"
    QString variantTitle() const;
    /// "CUDA, tuned"
    QString implementationTitle() const;
    /// "matmul FP32 4,096 · CUDA, tuned"
    QString title() const;
};

struct BenchResult : Version
{
    bool verified = false;
    QString problem;
    QString disturbance;
    std::optional<double> medianSeconds;
    std::optional<double> medianWithTransfersSeconds;
    std::optional<double> spread; ///< The interquartile range as a share of the median.
    std::optional<double> rate;
    QString unit;
    std::optional<double> shareOfPeak;
    QJsonObject reported; ///< All that the runner said, samples and provenance included.

    static BenchResult fromJson(const QJsonObject &object);
};

struct SkippedVersion : Version
{
    QString reason;
    bool failed = false; ///< It crashed or hung, rather than lacking a library or memory.
    QJsonObject reported;

    static SkippedVersion fromJson(const QJsonObject &object);
};

/// How many times faster a version is than the baseline.
struct Speedup
{
    std::optional<double> kernelOnly;
    std::optional<double> withTransfers;
};

/// The results of one benchmark run on one host.
struct BenchRun
{
    QString id;
    QString host;
    Instant startedAt;
    QJsonObject runner; ///< Its hello: version, compiler and CPU.
    QJsonArray devices;
    QJsonArray peaks;
    QJsonArray unavailable; ///< Back ends, each with its reason.
    QList<BenchResult> results;
    QList<SkippedVersion> skipped;
    QString interruption; ///< Why the run did not reach its end, or empty.

    /// The fastest verified CPU version of the same problem. A naive one is never the baseline.
    const BenchResult *baselineFor(const Version &version) const;
    Speedup speedupOf(const BenchResult &result) const;

    bool hasWrongAnswer() const;
    /// "Intel Xeon (16 threads)"
    QString cpuTitle() const;
    /// Sentences that a reader of the figures must see: that no GPU took part, that the run was cut short or disturbed.
    QStringList caveats() const;
    /// A sentence for each back end that the host lacks, with the reason.
    QStringList unavailableBackends() const;

    /// As `bench --json` prints it, with the speedups worked out.
    QJsonObject toJson() const;
    static BenchRun fromJson(const QJsonObject &object);
};

} // namespace gpudesk
