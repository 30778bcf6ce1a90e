#include "ui/charts/Chart.h"

#include <algorithm>
#include <array>

namespace gpudesk {

QColor ink::at(qsizetype index)
{
    static constexpr std::array inks{blue, vermilion, green, orange, purple, sky, grey};
    return inks[index % std::ssize(inks)];
}

QList<Bars::Series> Bars::series() const
{
    QList<Series> found;
    for (const Group &group : groups) {
        qsizetype next = 0;
        for (const Bar &bar : group.bars) {
            if (!found.contains(bar.series))
                found.insert(next, bar.series);
            next = found.indexOf(bar.series) + 1;
        }
    }
    return found;
}

bool Chart::isEmpty() const
{
    if (const auto *bars = std::get_if<Bars>(&plot))
        return bars->groups.isEmpty();
    return std::ranges::all_of(std::get<Lines>(plot).series, &QList<Lines::Point>::isEmpty, &Lines::Series::points);
}

} // namespace gpudesk
