#include "core/base/Tr.h"
#include "core/compare/Matchup.h"

#include <QMap>

#include <algorithm>
#include <array>
#include <cmath>

namespace gpudesk {
namespace {

/// What became of one version, whether it ran or not.
struct Attempt
{
    BenchResult result;
    std::optional<Judgement> flaw{}; ///< What keeps it from being judged.
    QString remark{};
};

/// The attempts that compete to stand for a side in one row.
using Rivals = QList<Attempt>;
/// Sizes in the order of their extent.
using Shape = std::pair<double, qint64>;
/// One kind of work, done in one way: each side's attempts by size.
using Lane = std::array<QMap<Shape, Rivals>, 2>;

Attempt attemptOf(const BenchResult &result)
{
    if (!result.verified)
        return {result, Judgement::Failed, Tr::tr("Wrong answer. %1").arg(result.problem).trimmed()};
    if (!(result.rate > 0.0))
        return {result, Judgement::Failed, Tr::tr("Not measured. %1").arg(result.problem).trimmed()};
    if (!result.disturbance.isEmpty())
        return {result, Judgement::Disturbed, Tr::tr("Disturbed. %1").arg(result.disturbance)};
    if (!isSound(result))
        return {result, Judgement::Disturbed, Tr::tr("Too few samples were kept.")};
    return {result};
}

Attempt attemptOf(const SkippedVersion &skipped)
{
    BenchResult bare;
    static_cast<Version &>(bare) = static_cast<const Version &>(skipped);
    if (skipped.failed)
        return {bare, Judgement::Failed, Tr::tr("Failed. %1").arg(skipped.shortReason())};
    return {bare, Judgement::Skipped, Tr::tr("Skipped. %1").arg(skipped.shortReason())};
}

QList<Attempt> attemptsOf(const Side &side, Matchup::Pairing pairing)
{
    QList<Attempt> attempts;
    for (const BenchResult &result : side.run.results)
        attempts << attemptOf(result);
    for (const SkippedVersion &skipped : side.run.skipped)
        attempts << attemptOf(skipped);
    attempts.removeIf([&](const Attempt &each) {
        return each.result.workload.isEmpty() || (pairing == Matchup::Pairing::Best && each.result.isForTeaching());
    });
    return attempts;
}

/// Keeps a CPU from being held against a GPU, or one card against four, unless the user asks for just that.
QString hardwareKindOf(const Version &version)
{
    return QString(version.backend == "cpu" ? "cpu"
                   : version.onGpu          ? "gpu"
                                            : "other")
           + QString::number(version.deviceCount);
}

QString laneKeyOf(const Version &version, Matchup::Pairing pairing, bool areDevicesChosen)
{
    const bool isByVersion = pairing == Matchup::Pairing::EachVersion || version.isOwn();
    QStringList parts{version.workloadTitle(), isByVersion ? version.variant : QString()};
    if (!areDevicesChosen)
        parts << hardwareKindOf(version) << (isByVersion ? version.backend : QString());
    return parts.join('\n');
}

/// In the order in which they first appear.
QList<Lane> lanesOf(const std::array<const Side *, 2> &sides, Matchup::Pairing pairing)
{
    const bool areDevicesChosen = !sides[0]->deviceId.isEmpty() && !sides[1]->deviceId.isEmpty();
    QString onlyKind; // Where one side is a device and the other a host.
    for (const Side *side : sides) {
        if (!areDevicesChosen && !side->deviceId.isEmpty())
            onlyKind = hardwareKindOf(devicesIn(side->run).value(0));
    }
    QHash<QString, qsizetype> places;
    QList<Lane> lanes;
    for (const std::size_t which : {0, 1}) {
        for (const Attempt &attempt : attemptsOf(*sides[which], pairing)) {
            if (!onlyKind.isEmpty() && hardwareKindOf(attempt.result) != onlyKind)
                continue;
            const QString key = laneKeyOf(attempt.result, pairing, areDevicesChosen);
            if (!places.contains(key)) {
                places.insert(key, lanes.size());
                lanes.emplaceBack();
            }
            lanes[places[key]][which][{attempt.result.extent(), attempt.result.size}] << attempt;
        }
    }
    return lanes;
}

/// The fastest, or where none has a rate, the one that went most wrong.
const Attempt &championOf(const Rivals &rivals)
{
    return *std::ranges::max_element(rivals, {},
                                     [](const Attempt &each) { return std::pair(each.result.rate, each.flaw); });
}

/// A rival that failed or was disturbed might have been the fastest. One that was skipped is usually just absent.
QStringList remarksOnRivals(const Rivals &rivals, const QString &sideName)
{
    QStringList remarks;
    for (const Attempt &each : rivals) {
        if (each.flaw && (each.flaw != Judgement::Skipped || &each == &championOf(rivals)))
            remarks << QString("%1, %2: %3").arg(sideName, each.result.implementationTitle(), each.remark);
    }
    remarks.removeDuplicates();
    return remarks;
}

Judgement verdictOn(const Matchup::Row &row, std::optional<Judgement> worstFlaw)
{
    if (!row.first || !row.second)
        return worstFlaw == Judgement::Failed ? Judgement::Failed : Judgement::Unmatched;
    if (worstFlaw)
        return *worstFlaw;
    if (!isComparableSize(*row.first, *row.second))
        return Judgement::OtherSize;
    if (row.ratio->isWithinNoise())
        return Judgement::WithinNoise;
    return row.ratio->value > 1 ? Judgement::Faster : Judgement::Slower;
}

Matchup::Row pairUp(const Rivals &first, const Rivals &second)
{
    Matchup::Row row;
    std::optional<Judgement> worstFlaw;
    const auto enter = [&](const Rivals &rivals, std::optional<BenchResult> &place) {
        if (!rivals.isEmpty()) {
            place = championOf(rivals).result;
            worstFlaw = std::max(worstFlaw, championOf(rivals).flaw);
        }
    };
    enter(first, row.first);
    enter(second, row.second);
    if (row.first && row.second && row.first->rate > 0.0 && row.second->rate > 0.0)
        row.ratio = SpeedRatio::of(*row.first, *row.second);
    row.verdict = verdictOn(row, worstFlaw);
    row.note = (remarksOnRivals(first, Tr::tr("A")) << remarksOnRivals(second, Tr::tr("B"))).join(' ');
    return row;
}

/// The nearest two sizes, and of equally near ones the largest. Both sides have some.
std::pair<Shape, Shape> nearestShapes(const Lane &lane)
{
    const QList<Shape> others = lane[1].keys();
    std::pair<Shape, Shape> nearest(lane[0].firstKey(), others.first());
    const auto distance = [](const Shape &one, const Shape &other) {
        return std::abs(std::log(one.first / other.first));
    };
    for (const Shape &one : lane[0].keys()) {
        for (const Shape &other : others) {
            if (distance(one, other) <= distance(nearest.first, nearest.second))
                nearest = {one, other};
        }
    }
    return nearest;
}

/// Equal sizes are paired. Only a lane that has none pairs its nearest two.
QList<Matchup::Row> rowsOfLane(Lane lane)
{
    QList<Matchup::Row> rows;
    for (const Shape &shape : lane[0].keys()) {
        if (lane[1].contains(shape))
            rows << pairUp(lane[0].take(shape), lane[1].take(shape));
    }
    if (rows.isEmpty() && !lane[0].isEmpty() && !lane[1].isEmpty()) {
        const auto [one, other] = nearestShapes(lane);
        rows << pairUp(lane[0].take(one), lane[1].take(other));
    }
    for (const Rivals &rivals : std::as_const(lane[0]))
        rows << pairUp(rivals, {});
    for (const Rivals &rivals : std::as_const(lane[1]))
        rows << pairUp({}, rivals);
    return rows;
}

} // namespace

Matchup Matchup::of(const Side &first, const Side &second, Pairing pairing)
{
    QList<Row> rows;
    for (const Lane &lane : lanesOf({&first, &second}, pairing))
        rows << rowsOfLane(lane);

    QHash<QString, qsizetype> workOrder;
    for (const Row &row : std::as_const(rows))
        workOrder.insert(row.problem().workloadTitle(),
                         workOrder.value(row.problem().workloadTitle(), workOrder.size()));
    std::ranges::stable_sort(rows, {}, [&](const Row &row) {
        return std::pair(workOrder.value(row.problem().workloadTitle()), row.problem().extent());
    });
    return {first, second, rows};
}

} // namespace gpudesk
