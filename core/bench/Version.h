#pragma once

#include <QJsonObject>
#include <QList>

#include <optional>

namespace gpudesk {

/// A back end or a library as its makers write it: "cuBLAS" for "cublas".
QString spelled(const QString &code);

/// One version of one workload, at one size, on one device of one host.
struct Version
{
    QString host;
    QString workload;
    QString operation; ///< For a workload that has several: "triad".
    QString precision;
    qint64 size = 0;
    qint64 columns = 0; ///< Only of an oblong problem, whose `size` is then its rows.
    QString backend;
    QString variant;
    QString kernelFile; ///< Of the user's own kernel.
    QString device;
    QString deviceId;
    int deviceCount = 1;
    bool onGpu = false;

    static Version fromJson(const QJsonObject &object);

    /// On the same host, at any size.
    bool doesSameWork(const Version &other) const;
    bool solvesSameProblem(const Version &other) const;
    /// Orders the sizes of one workload, oblong or not.
    double extent() const;

    bool isOnOneDevice() const { return deviceCount == 1; }
    bool isOwn() const { return variant == "own"; }
    /// Slow on purpose, so never a baseline and never a device's best.
    bool isForTeaching() const { return variant == "naive" || variant == "bitonic"; }

    /// "matmul FP32", "stream triad FP32"
    QString workloadTitle() const;
    /// "4,096" or "256 × 4,096"
    QString sizeTitle() const;
    /// "n = 4,096" or "256 × 4,096"
    QString sizeLabel() const;
    /// "CUDA"
    QString backendTitle() const { return spelled(backend); }
    /// "cuBLAS", or the name of the user's file.
    QString variantTitle() const;
    /// "CUDA, tuned"
    QString implementationTitle() const;
    /// "cuda:1" or "4 devices"
    QString deviceLabel() const;
    /// "matmul FP32 4,096 · CUDA, tuned"
    QString title() const;
};

struct BenchResult : Version
{
    bool verified = false;
    QString problem;
    QString disturbance;
    std::optional<double> medianSeconds;
    std::optional<double> medianWithResultSeconds; ///< With the inputs on the device already.
    std::optional<double> medianWithTransfersSeconds;
    std::optional<double> spread; ///< The interquartile range as a share of the median.
    std::optional<double> rate;
    QString unit;
    std::optional<double> shareOfPeak;
    QJsonObject reported; ///< All that the runner said, samples and provenance included.

    static BenchResult fromJson(const QJsonObject &object);

    /// "2,996 GB/s"
    QString rateTitle() const;
};

/// What a compiler said of one place in a kernel.
struct Diagnostic
{
    int line = 0;   ///< From 1.
    int column = 0; ///< From 1, or 0 where the compiler gives none.
    QString severity;
    QString message;

    static Diagnostic fromJson(const QJsonObject &object);

    bool isError() const { return severity == "error"; }
    /// "FILE:LINE:COL: error: …", which editors can jump to.
    QString describe(const QString &file) const;

    bool operator==(const Diagnostic &) const = default;
};

struct SkippedVersion : Version
{
    QString reason;
    bool failed = false;                          ///< It crashed or hung, rather than lacking a library or memory.
    std::optional<QList<Diagnostic>> diagnostics; ///< Only if it did not compile. `reason` is then the compiler's log.
    QJsonObject reported;

    static SkippedVersion fromJson(const QJsonObject &object);

    /// `reason`, with a compiler's log cut down to its first error.
    QString shortReason() const;
};

} // namespace gpudesk
