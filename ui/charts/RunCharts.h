#pragma once

#include "core/bench/BenchRun.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// What a chart of a run is made from.
struct ChartSource
{
    BenchRun run;
    /// For the kinds that show one workload. Without it, each takes the one that it has most to say about.
    std::optional<Version> problem{};
    /// For "history": the other stored runs, of any host and in any order. `run` may be among them.
    QList<BenchRun> otherRuns{};
    QTimeZone zone = QTimeZone::utc();
};

/// One of the charts that can be made of a run.
struct ChartKind
{
    QString name;  ///< Stable, for the command line: "speedup".
    QString title; ///< For a menu.
    bool showsOneWorkload = false;
    bool needsOtherRuns = false;
    Chart (*draft)(const ChartSource &) = nullptr;

    /// speedup, rate, time, breakdown, ladder, roofline, energy, scaling, history
    static QList<ChartKind> all();
    /// For a name that somebody typed: the error lists them all.
    static Result<ChartKind> named(const QString &name);

    /// With the captions that it needs to stand alone.
    Chart chartOf(const ChartSource &source) const;
};

/// The run's devices, date, baseline and caveats.
QList<Chart::Caption> captionsOf(const BenchRun &run);

/// The largest problem of the workload that somebody typed: "matmul", "matmul fp64" or "stream triad".
Result<Version> problemNamed(const BenchRun &run, const QString &words);

} // namespace gpudesk
