#pragma once

#include "ui/calendar/CalendarScene.h"
#include "ui/calendar/TimeRuler.h"

namespace gpudesk {

/// Paints what stays the same while the pointer moves: the header, the rows and the bookings that are on screen.
class CalendarPainter : CalendarScene
{
public:
    CalendarPainter(QPainter &painter, const CalendarScene &scene) : CalendarScene(scene), m_painter(painter) {}

    void paint();

private:
    void paintHeaderLine(const QList<TimeRuler::Division> &divisions, double top, Lettering &lettering);
    void paintColumns(const TimeRuler &ruler);
    void paintRow(int index);
    void paintHeading(const CalendarRow &row, const QRectF &box);
    void paintGpuLabel(const CalendarRow &row, const QRectF &box);
    void paintBarred(int index);
    void paintSummaryLabel(const CalendarRow &row, const QRectF &box);
    void paintBookedShare(int index);
    void paintNow();
    void paintBookings();

    QPainter &m_painter;
};

} // namespace gpudesk
