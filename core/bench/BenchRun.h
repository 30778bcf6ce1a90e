#pragma once

#include "core/base/Time.h"
#include "core/bench/Version.h"

#include <QJsonArray>

#include <functional>

namespace gpudesk {

/// How many times faster a version is than the baseline.
struct Speedup
{
    std::optional<double> kernelOnly;
    std::optional<double> withResult;
    std::optional<double> withTransfers;
};

/// What a run knows of one of its hosts.
struct RunHost
{
    QString name;
    QString environment{}; ///< The alternative of the lab file that was chosen, or empty.
    QJsonObject runner{};  ///< Its hello: version, compiler and CPU.
    QJsonArray devices{};
    QJsonArray peaks{};
    QJsonArray unavailable{}; ///< Back ends, each with its reason.
    QStringList warnings{};   ///< Of other people's work there when the run began.
    QString interruption{};   ///< Why this host did not reach the end, or empty.

    static RunHost fromJson(const QJsonObject &object);
    QJsonObject toJson() const;

    /// "Intel Xeon (16 threads)"
    QString cpuTitle() const;
};

/// How a run came to be here.
enum class RunOrigin {
    Measured, ///< By this copy of gpudesk.
    Imported,
    File,     ///< Opened, but not stored.
    Recorded, ///< Shipped with the program.
};

/// "measured", "imported", "file" or "recorded"
QString codeOf(RunOrigin origin);

/// The results of one benchmark run, on one host or several.
struct BenchRun
{
    /// Of its JSON. A reader of format 1 would compare one host's GPU with another's CPU, and one operation with
    /// another.
    static constexpr int format = 2;

    QString id;
    Instant startedAt;
    QString preset;
    QList<RunHost> hosts;
    QList<BenchResult> results;
    QList<SkippedVersion> skipped;
    QString name{};        ///< The user's own, or empty.
    QJsonObject request{}; ///< What was asked for, from requestToJson(). Empty in an older run.
    RunOrigin origin = RunOrigin::Measured;

    /// The fastest verified CPU version of the same problem on the same host, never one that is for teaching.
    const BenchResult *baselineFor(const Version &version) const;
    const BenchResult *fastestWhere(const Version &problem,
                                    const std::function<bool(const Version &)> &qualifies) const;
    Speedup speedupOf(const BenchResult &result) const;
    /// For several devices at once: their rate over that of the first of them alone.
    std::optional<double> scalingOf(const BenchResult &result) const;

    /// Each problem that has a result, once, in the run's order.
    QList<Version> problems() const;
    /// The part of the run that took place on one of its hosts.
    BenchRun on(const RunHost &host) const;
    /// A host's name where the run has several, and otherwise nothing.
    QString hostLabel(const QString &host) const { return hosts.size() > 1 ? host : QString(); }
    /// `sentence`, after the name of its host where the run has several.
    QString about(const QString &host, const QString &sentence) const;

    bool hasWrongAnswer() const;
    /// Why the run did not reach its end, or empty.
    QString interruption() const;
    /// What a reader of the figures must know, the gravest first: a wrong answer, a run cut short, no GPU, other load.
    QStringList caveats() const;
    /// A sentence for each back end that a host lacks, with the reason.
    QStringList unavailableBackends() const;

    /// As `bench --json` prints it, with the speedups worked out.
    QJsonObject toJson() const;
    /// Trusts the object. What comes from a file goes through readRunFile().
    static BenchRun fromJson(const QJsonObject &object);
};

} // namespace gpudesk
