#include "core/doctor/Twins.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

struct Twin
{
    QString host;
    const CheckedCard *card = nullptr;
};

bool isYardstickFor(const CheckedCard &other, const CheckedCard &card)
{
    return &other != &card && other.model == card.model && other.timing && other.timing->rate
           && other.timing->disturbance.isEmpty() && other.timing->backend == card.timing->backend
           && other.timing->size == card.timing->size;
}

std::optional<Twin> fastestTwinOf(const CheckedCard &card, const RoomGrid &grid)
{
    std::optional<Twin> fastest;
    for (const CheckedHost &host : grid.hosts) {
        for (const CheckedCard &other : host.cards) {
            if (isYardstickFor(other, card) && (!fastest || other.timing->rate > fastest->card->timing->rate))
                fastest = {host.name, &other};
        }
    }
    return fastest;
}

Mark judgeAgainst(const Twin &twin, double rate, const QString &reached)
{
    const double share = rate / *twin.card->timing->rate;
    // Rounded down, so that no slow card shows the threshold itself.
    const QString percent = QString::number(std::floor(100 * share));
    const QString cause = Tr::tr("%1 That is %2 % of its fastest twin, GPU %3 of %4. Under %5 % counts as slow.")
                              .arg(reached, percent, QString::number(twin.card->index), twin.host,
                                   QString::number(100 * leastShareOfTwin));
    return share < leastShareOfTwin ? Mark{Mark::Verdict::Failed, Tr::tr("Slow: %1 %").arg(percent), cause}
                                    : Mark{Mark::Verdict::Passed, Tr::tr("Keeps up"), cause};
}

Mark judgeSpeed(const CheckedCard &card, const RoomGrid &grid)
{
    const BenchResult &timing = *card.timing;
    const QString index = QString::number(card.index);
    if (!timing.disturbance.isEmpty()) {
        return {Mark::Verdict::Unjudged, Tr::tr("Disturbed"),
                Tr::tr("The time of GPU %1 says nothing. %2").arg(index, timing.disturbance)};
    }
    // Such as a card so hot that it throttled every sample.
    if (!timing.rate)
        return {Mark::Verdict::Failed, Tr::tr("No valid time"), Tr::tr("GPU %1: %2").arg(index, timing.problem)};

    const QString reached =
        Tr::tr("GPU %1 reached %2 through %3.").arg(index, timing.rateTitle(), timing.backendTitle());
    if (const std::optional<Twin> twin = fastestTwinOf(card, grid))
        return judgeAgainst(*twin, *timing.rate, reached);
    if (!std::ranges::all_of(grid.hosts, &CheckedHost::isMeasured))
        return {};
    return {Mark::Verdict::Unjudged, Tr::tr("No twin"),
            Tr::tr("%1 No other %2 did the same work undisturbed.").arg(reached, card.model)};
}

} // namespace

void judgeTwins(RoomGrid &grid)
{
    for (CheckedHost &host : grid.hosts) {
        for (CheckedCard &card : host.cards) {
            if (card.timing)
                card.marks[Check::Speed] = judgeSpeed(card, grid);
        }
    }
}

} // namespace gpudesk
