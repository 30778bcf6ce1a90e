#include "ui/calendar/UndoHistory.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

bool isOver(const Booking &booking, Instant now)
{
    return booking.cancelled || booking.interval.end <= now;
}

/// Time that has passed stays as it was: what has started is released, and what was released is booked anew from now.
Change changeTowards(const Booking &stored, Booking wanted, Instant now)
{
    if (isOver(wanted, now) && !isOver(stored, now))
        return Change::givingUp(stored, now);
    if (stored.cancelled && stored.interval.start >= now)
        return {Change::Action::Restore, stored};
    if (isOver(stored, now) && !isOver(wanted, now)) {
        wanted.interval.start = std::max(wanted.interval.start, now);
        return {Change::Action::Book, wanted};
    }
    if (wanted.cancelled)
        return {Change::Action::Cancel, stored};
    wanted.id = stored.id;
    wanted.revision = stored.revision;
    if (stored.interval.start <= now && wanted.interval.start <= now)
        wanted.interval.start = stored.interval.start;
    return {Change::Action::Amend, wanted};
}

} // namespace

Reply<BatchOutcome> UndoHistory::apply(const Batch &batch)
{
    return m_turns.take(this, [this, batch] {
        return write(batch).andThen(this, [this](const BatchOutcome &outcome) -> Result<BatchOutcome> {
            record(outcome);
            return outcome;
        });
    });
}

void UndoHistory::record(const BatchOutcome &outcome)
{
    Step step;
    for (const Verdict &verdict : outcome.verdicts) {
        if (!outcome.isWritten || !verdict.changesSomething())
            continue;
        step.prepend({verdict.booking, verdict.before.value_or(verdict.booking)});
        step.first().wanted.cancelled |= !verdict.before;
    }
    if (step.isEmpty())
        return;
    m_undo << step;
    m_redo.clear();
}

Reply<BatchOutcome> UndoHistory::go(Direction direction)
{
    return m_turns.take(this, [this, direction] { return takeStep(direction); });
}

void UndoHistory::skip(Direction direction)
{
    if (canGo(direction))
        stepsFor(direction).removeLast();
}

Reply<BatchOutcome> UndoHistory::write(const Batch &batch)
{
    return m_calendar.ledger().apply(batch).andThen(this, [](const BatchOutcome &outcome) -> Result<BatchOutcome> {
        if (const std::optional<Error> refusal = outcome.firstRefusal(); refusal && !outcome.isWritten)
            return *refusal;
        return outcome;
    });
}

Reply<BatchOutcome> UndoHistory::takeStep(Direction direction)
{
    if (!canGo(direction))
        return Error::badArguments(direction == Direction::Undo ? Tr::tr("There is nothing to undo.")
                                                                : Tr::tr("There is nothing to redo."));
    // A lesson that has been held since does not keep the rest of its series from being taken back.
    const Instant now = m_calendar.now();
    const auto isHistory = [now](const Transition &each) {
        return isOver(each.stored, now) && isOver(each.wanted, now);
    };
    const qsizetype place = stepsFor(direction).size() - 1;
    Step step = stepsFor(direction).last();
    if (!std::ranges::all_of(step, isHistory))
        step.removeIf(isHistory);

    Batch batch;
    for (const Transition &each : std::as_const(step))
        batch.changes << changeTowards(each.stored, each.wanted, now);
    return write(batch).andThen(this, [=, this](const BatchOutcome &outcome) -> Result<BatchOutcome> {
        if (place < stepsFor(direction).size()) // A change recorded meanwhile has emptied the steps to redo.
            stepsFor(direction).removeAt(place);
        noteTaken(direction, step, outcome);
        return outcome;
    });
}

void UndoHistory::noteTaken(Direction direction, const Step &step, const BatchOutcome &outcome)
{
    // A state that is back has a new revision, and perhaps a new id. Steps that start from it must know. Those that
    // start from any other stay as they are, so that the ledger keeps them from overwriting somebody else's change.
    QHash<std::pair<QString, int>, Booking> successors;
    Step opposite;
    for (qsizetype i = 0; i < step.size(); ++i) {
        successors.insert({step[i].wanted.id, step[i].wanted.revision}, outcome.verdicts[i].booking);
        opposite.prepend({outcome.verdicts[i].booking, step[i].stored});
    }
    for (Step &other : stepsFor(direction)) {
        for (Transition &each : other)
            each.stored = successors.value({each.stored.id, each.stored.revision}, each.stored);
    }
    stepsFor(direction == Direction::Undo ? Direction::Redo : Direction::Undo) << opposite;
}

} // namespace gpudesk
