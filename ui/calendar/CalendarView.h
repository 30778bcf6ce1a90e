#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/calendar/CalendarDrag.h"
#include "ui/calendar/CalendarPainter.h"

#include <QAbstractScrollArea>
#include <QMenu>
#include <QTimer>

namespace gpudesk {

/// The timeline of bookings. It turns the mouse and the keys into requests, and changes nothing itself.
class CalendarView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit CalendarView(LiveCalendar &calendar);

    void setPeriod(const Interval &period);
    const CalendarGrid &grid() const { return m_grid; }
    /// Set while a drag is under way.
    const std::optional<Proposal> &proposal() const { return m_proposal; }
    /// Also scrolls to it.
    void select(const Booking &booking);

signals:
    /// A drag has ended on something that the rules allow, or on something that they refuse.
    void dropped(const gpudesk::Booking &booking);
    void refused(const gpudesk::Refusal &refusal);
    void editRequested(const gpudesk::Booking &booking);
    void giveUpRequested(const gpudesk::Booking &booking);
    void bookingMenuOpening(QMenu *menu, const gpudesk::Booking &booking);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void propose(QPointF pointer);
    void endDrag();
    void toggleFold(int row);
    void selectNeighbour(int direction);
    std::optional<CalendarDrag> dragAt(QPointF point) const;
    std::optional<Booking> bookingAt(QPointF point) const;

    LiveCalendar &m_calendar;
    CalendarGrid m_grid;
    QSet<QString> m_folded;
    QString m_selectedId;
    QPointF m_pressedAt;
    std::optional<CalendarDrag> m_drag;
    std::optional<Proposal> m_proposal;
    QTimer m_clockTick;
};

} // namespace gpudesk
