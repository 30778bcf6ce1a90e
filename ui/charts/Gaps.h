#pragma once

#include "core/bench/BenchRun.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// A version that has no figure to draw. A chart says so in words, where the figure would be or in a note.
struct Gap
{
    /// The gravest first.
    enum class Kind { Wrong, Failed, Unmeasured, Skipped };

    Version version;
    Kind kind;
    QString reason;

    /// The gravest first.
    static QList<Gap> allIn(const BenchRun &run, const std::function<bool(const Version &)> &matters);

    /// "FAILED"
    QString word() const;
    Tone tone() const;
    QString toolTip() const;
    /// The word and `name` in place of a bar.
    Bars::Bar asBar(const QString &name) const;
    /// Whether it leaves a device without a figure, or something went wrong. A library that a host lacks is neither.
    bool isTelling() const;
};

/// A note for each reason, and beyond a few, how many more there are.
QList<Chart::Caption> notesOn(const BenchRun &run, const QList<Gap> &gaps);

} // namespace gpudesk
