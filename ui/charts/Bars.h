#pragma once

#include "core/bench/BenchRun.h"
#include "ui/widgets/Theme.h"

namespace gpudesk {

/// What a chart of horizontal bars shows, apart from how it is drawn. All lists go from the top down.
struct Bars
{
    enum class Scale {
        Speedup, ///< Logarithmic, with bars that grow from 1×: to the right when faster, to the left when slower.
        Percent,
    };

    struct Series
    {
        QString title;
        QColor color;

        bool operator==(const Series &) const = default;
    };

    struct Bar
    {
        Series series;
        std::optional<double> value; ///< Without one, only the text is drawn.
        QString text;
        std::optional<Tone> tone{};
    };

    struct Group
    {
        QString title;
        QString subtitle;
        QList<Bar> bars; ///< At most one of each series.
    };

    QString title;
    QString axisTitle;
    Scale scale = Scale::Speedup;
    QList<Series> series;
    QList<Group> groups;
};

/**
 * The chart of a run: its speedups, or where it has none, its rates. No groups means that there is nothing to draw.
 *
 * A few problems get bars for each back end, each device and the user's own kernel. To stay legible, a larger run keeps
 * only each workload's largest size, and then only each problem's best device, with the greatest speedups first.
 */
Bars barsOf(const BenchRun &run);

} // namespace gpudesk
