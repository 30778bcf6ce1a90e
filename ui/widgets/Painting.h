#pragma once

#include <QPainter>

namespace gpudesk {

/// One line of text, centred vertically in `box` and elided to fit it.
void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, const QColor &color,
               Qt::Alignment alignment = Qt::AlignLeft);

void paintBox(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QPen &edge = Qt::NoPen);

} // namespace gpudesk
