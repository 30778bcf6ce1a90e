#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// What a list of runs shows of one.
struct RunSummary
{
    QString id;
    Instant startedAt{};
    QString name{};
    RunOrigin origin = RunOrigin::Measured;
    QStringList hosts{};
    QStringList devices{}; ///< Their names: the processors' only where nothing else ran.
    QStringList workloads{};
    int resultCount = 0;
    bool hasWrongAnswer = false;
    bool isComplete = true;
    QString problem{};  ///< Why its file cannot be read. Then only the id and the start are known.
    QString computer{}; ///< The machine that its host `local` was, if it has one.

    static RunSummary of(const BenchRun &run);
    static RunSummary fromJson(const QJsonObject &object);
    QJsonObject toJson() const;

    /// Whether its host names are this lab's. Those of the recorded run are not, nor is another computer's `local`.
    bool isOfLab() const;

    /// "11 Jan 2027 10:00:42"
    QString startTitle(const QTimeZone &zone) const;
    /// Its name, or else "11 Jan 2027 10:00:42 · gpu1".
    QString title(const QTimeZone &zone) const;
    /// "matmul, fft" or "16 workloads"
    QString workloadsTitle() const;
    /// "imported · incomplete", or nothing for a sound run that was measured here.
    QString remarks() const;
};

/// Which runs to keep. What is empty keeps all.
struct RunFilter
{
    QString text{}; ///< Each of its words must be in the id, name, hosts, devices, workloads or remarks, in any case.
    QString host{};
    QString workload{};
    QString device{}; ///< A part of its name, in any case.

    bool keeps(const RunSummary &run) const;
    QList<RunSummary> applyTo(QList<RunSummary> runs) const;
};

} // namespace gpudesk
