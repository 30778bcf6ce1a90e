#pragma once

#include "ui/calendar/CalendarView.h"
#include "ui/widgets/DraggedGpus.h"

#include <QDropEvent>
#include <QElapsedTimer>
#include <QTimer>

namespace gpudesk {

/// Steers a CalendarView, which owns it, by the mouse, its wheel, and drags that come from other widgets.
class CalendarMouse final : public QObject
{
public:
    explicit CalendarMouse(CalendarView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Phase { Idle, Pressed, Dragging, Panning };

    bool handle(QEvent &event);
    void press(const QMouseEvent &event);
    void move(QPointF pointer, Qt::KeyboardModifiers modifiers);
    void release();
    void doubleClick(const QMouseEvent &event);
    bool turnWheel(const QWheelEvent &event);
    void showToolTip(const QHelpEvent &event) const;
    void welcome(QDropEvent &event);

    std::optional<CalendarDrag> gripAt(QPointF point) const;
    std::optional<CalendarDrag> placing(const DraggedGpus &gpus) const;
    Qt::CursorShape shapeAt(QPointF point) const;
    bool isDragging() const { return m_phase == Phase::Dragging && m_view.drag(); }
    void setCopying(bool isCopying);
    void follow();
    QPointF overshoot() const;
    void autoScroll();
    void finish();

    CalendarView &m_view;
    const CalendarGrid &m_grid = m_view.grid();
    Phase m_phase = Phase::Idle;
    QPointF m_pressedAt;
    QPointF m_pointer;
    bool m_isCopying = false;
    std::optional<CalendarDrag> m_grip; ///< What was pressed, before Ctrl has its say.
    QTimer m_autoScroll;
    QElapsedTimer m_sinceScroll;
};

} // namespace gpudesk
