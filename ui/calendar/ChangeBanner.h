#pragma once

#include "ui/calendar/UndoHistory.h"
#include "ui/widgets/Banner.h"

#include <QAction>

namespace gpudesk {

/// Takes the window's changes to the ledger, says what became of them, and offers the next step: to undo one, or to
/// accept the nearest allowed choice.
class ChangeBanner : public Banner
{
    Q_OBJECT

public:
    ChangeBanner(LiveCalendar &calendar, QWidget *parent);

    QAction *undoAction() const { return m_undo; }
    QAction *redoAction() const { return m_redo; }

    Reply<BatchOutcome> apply(const Batch &batch);
    /// For what was written by other means. Without a `sentence` it words one itself.
    void record(const BatchOutcome &outcome, const QString &sentence);
    /// Any message but these ends the offer of a next step.
    void tell(Tone tone, const QString &text);
    void refuse(const Refusal &refusal, const std::function<void(const Booking &)> &acceptOffer);

signals:
    /// The first booking of a change.
    void written(const gpudesk::Booking &booking);
    /// A change that was on its way, or on offer, will not be made.
    void abandoned();

private:
    using Direction = UndoHistory::Direction;

    QAction *makeAction(Direction direction, const QString &text, const QList<QKeySequence> &keys);
    void go(Direction direction);
    void report(const BatchOutcome &outcome, const QString &sentence, Direction wayBack);
    void offer(const QString &text, const QKeySequence &key, const std::function<void()> &nextStep);
    QString describe(const BatchOutcome &outcome) const;

    LiveCalendar &m_calendar;
    UndoHistory m_history{m_calendar};
    QAction *m_undo;
    QAction *m_redo;
    Button *m_next = addButton({}, "nextStep");
    std::function<void()> m_nextStep;
};

} // namespace gpudesk
