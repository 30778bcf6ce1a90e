#include "core/tensorhive/Step.h"

#include <algorithm>

namespace gpudesk::hive {
namespace {

bool waitsFor(const Step &step, const Step &other)
{
    return &step != &other && step.after && other.before && step.after->interval.overlaps(other.before->interval)
           && step.after->card == other.before->card;
}

/// Moves those that wait for nothing, and are no deletions, from `pending` to `ordered`. Returns whether there were
/// any.
bool takeReadySteps(QList<Step> &pending, QList<Step> &ordered)
{
    const qsizetype count = ordered.size();
    for (qsizetype i = 0; i < pending.size();) {
        const Step &step = pending[i];
        if (step.after && std::ranges::none_of(pending, [&step](const Step &other) { return waitsFor(step, other); }))
            ordered << pending.takeAt(i);
        else
            ++i;
    }
    return ordered.size() > count;
}

/// With no step ready, deletes the rows that are to go anyway, or else one that another step waits for.
void makeRoom(QList<Step> &pending, QList<Step> &ordered)
{
    const auto isDeletion = [](const Step &step) { return !step.after; };
    std::ranges::copy_if(pending, std::back_inserter(ordered), isDeletion);
    if (pending.removeIf(isDeletion) > 0)
        return;
    const Step &first = pending.first();
    Step &obstacle = *std::ranges::find_if(pending, [&first](const Step &other) { return waitsFor(first, other); });
    ordered.append({std::exchange(obstacle.before, std::nullopt), std::nullopt, obstacle.change});
}

} // namespace

Request Step::request() const
{
    if (!before)
        return {"POST", "reservations", after->toJson()};
    const QString path = QString("reservations/%1").arg(before->id);
    return after ? Request{"PUT", path, after->changesFrom(*before)} : Request{"DELETE", path};
}

QList<Step> stepsBetween(const QList<Row> &before, const QList<Row> &after, qsizetype change)
{
    QList<Step> steps;
    for (qsizetype i = 0; i < after.size(); ++i) {
        if (i >= before.size())
            steps.append({std::nullopt, after[i], change});
        else if (before[i] != after[i])
            steps.append({before[i], after[i], change});
    }
    // The oldest row goes last, as it gives the booking its id.
    for (qsizetype i = before.size() - 1; i >= after.size(); --i)
        steps.append({before[i], std::nullopt, change});
    return steps;
}

QList<Step> inWorkableOrder(QList<Step> steps)
{
    QList<Step> ordered;
    while (!steps.isEmpty()) {
        if (!takeReadySteps(steps, ordered))
            makeRoom(steps, ordered);
    }
    return ordered;
}

} // namespace gpudesk::hive
