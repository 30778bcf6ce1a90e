#pragma once

#include "ui/charts/Captions.h"

namespace gpudesk {

/// What a chart of a run is made from.
struct ChartSource
{
    BenchRun run;
    /// For the kinds that show one workload. Without it, each takes one that it has something to say about.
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

    /// Where the run has nothing for this kind, the chart is empty and says what to run.
    Chart chartOf(const ChartSource &source) const;
};

/// The largest problem of the workload that somebody typed: "matmul", "matmul fp64" or "stream triad".
Result<Version> problemNamed(const BenchRun &run, const QString &words);
/// The run with only the results that those words name, at every size.
BenchRun partNamed(BenchRun run, const QString &words);

} // namespace gpudesk
