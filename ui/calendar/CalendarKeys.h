#pragma once

#include "ui/calendar/CalendarView.h"

#include <QKeySequence>

namespace gpudesk {

/// Steers a CalendarView, which owns it, by the keyboard. The cursor stands in for the pointer, so the keys make the
/// very drags that the mouse makes.
class CalendarKeys final : public QObject
{
public:
    struct Binding
    {
        QList<QKeySequence> keys;
        QString meaning;
        /// Takes -1 for the first of a pair of keys, and 1 for the second.
        std::function<void(int direction)> act;
    };

    explicit CalendarKeys(CalendarView &view);

    const QList<Binding> &bindings() const { return m_bindings; }

    /// For the dialog: a booking of the GPU under the cursor, if there is one.
    std::optional<Booking> draftAtCursor() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QList<Binding> bindingsToLook();
    QList<Binding> bindingsToChange();

    Spot cursor() const;
    void stepInTime(int direction, Seconds step);
    void stepThroughRows(int direction, const std::function<bool(int row)> &isGoal);
    void stepToRow(int direction);
    void stepToHost(int direction);
    void stepToBooking(int direction);
    void zoom(int direction);
    void begin(const CalendarDrag &drag, Spot spot);
    void pickUp(CalendarDrag::Kind kind);
    void pickUpCopy();
    bool beginToCreate();
    bool hasChangeableSelection() const;
    void pressSpace();
    void pressEnter();

    CalendarView &m_view;
    const CalendarGrid &m_grid = m_view.grid();
    QList<Binding> m_bindings;
};

} // namespace gpudesk
