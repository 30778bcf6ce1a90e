#pragma once

#include "core/base/Turns.h"
#include "core/booking/LiveCalendar.h"

namespace gpudesk {

/**
 * The changes made in one window, a batch a step. Undoing asks the ledger for the opposite changes, under the same
 * rules as any other, and a step moves from one stack to the other only once all of it is written. (QUndoStack cannot
 * wait for an answer, or take a refusal.)
 *
 * Requests take their turns, so an undo that is asked for right after a change undoes that change.
 */
class UndoHistory final : public QObject
{
public:
    enum class Direction { Undo, Redo };

    explicit UndoHistory(LiveCalendar &calendar) : m_calendar(calendar) {}

    /// The reply fails unless the batch is written.
    Reply<BatchOutcome> apply(const Batch &batch);
    /// For what was written by other means.
    void record(const BatchOutcome &outcome);

    bool canGo(Direction direction) const { return !stepsFor(direction).isEmpty(); }
    Reply<BatchOutcome> go(Direction direction);
    /// Forgets the next step, so that one which the ledger will never allow does not bar those behind it.
    void skip(Direction direction);

private:
    struct Transition
    {
        Booking stored;
        Booking wanted; ///< Cancelled, if it did not exist.
    };
    using Step = QList<Transition>;

    const QList<Step> &stepsFor(Direction direction) const { return direction == Direction::Undo ? m_undo : m_redo; }
    QList<Step> &stepsFor(Direction direction) { return direction == Direction::Undo ? m_undo : m_redo; }
    Reply<BatchOutcome> write(const Batch &batch);
    Reply<BatchOutcome> takeStep(Direction direction);
    void noteTaken(Direction direction, const Step &step, const BatchOutcome &outcome);

    LiveCalendar &m_calendar;
    QList<Step> m_undo;
    QList<Step> m_redo;
    Turns m_turns;
};

} // namespace gpudesk
