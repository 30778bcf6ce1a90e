#pragma once

#include "ui/calendar/CalendarScene.h"

namespace gpudesk {

/// Paints a booking's bar. Whose it is and what kind shows in its words and shapes as well as in its colour.
class BookingPainter : CalendarScene
{
public:
    BookingPainter(QPainter &painter, const CalendarScene &scene) : CalendarScene(scene), m_painter(painter) {}

    void paint(const Booking &booking);

private:
    void paintBar(const Booking &booking, const QRectF &box);
    void paintUse(const Booking &booking, const QRectF &box, const QColor &color);
    void paintMaintenance(const Booking &booking, const QRectF &box);
    QRectF captionRoomIn(const QRectF &box) const;
    QList<QIcon> iconsOf(const Booking &booking) const;
    QString captionOf(const Booking &booking) const;

    QPainter &m_painter;
};

} // namespace gpudesk
