#pragma once

#include "core/booking/BookingRules.h"
#include "ui/calendar/CalendarGrid.h"
#include "ui/widgets/Theme.h"

#include <QPainter>

namespace gpudesk {

/// A booking in the middle of a drag, and what the rules say to it.
struct Proposal
{
    Booking booking;
    Ruling refusal;
    QPointF pointer;
};

/// Paints one frame of the calendar.
class CalendarPainter
{
public:
    CalendarPainter(QWidget *viewport, const CalendarGrid &grid, const Calendar &calendar, Instant now);

    void paint(const QString &selectedId, const std::optional<Proposal> &proposal);

private:
    struct Tick
    {
        Instant instant;
        QString label;
        bool isToday = false;
    };

    QList<Tick> ticks() const;
    void paintColumns(const QList<Tick> &ticks);
    void paintRow(int index);
    void paintHeading(const CalendarRow &row, const QRectF &box);
    void paintBooking(const Booking &booking, bool isSelected);
    void paintBoxes(const Booking &booking, const QString &text, const QColor &textColor, const QBrush &fill,
                    const QPen &edge);
    void paintProposal(const Proposal &proposal);
    void paintHeader(const QList<Tick> &ticks);
    void paintCallout(const Proposal &proposal);

    QPainter m_painter;
    const CalendarGrid &m_grid;
    const Calendar &m_calendar;
    Instant m_now;
    const Theme &m_theme = Theme::current();
    QRectF m_bounds;
    QRectF m_timeArea;
};

} // namespace gpudesk
