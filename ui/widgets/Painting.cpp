#include "ui/widgets/Painting.h"

#include "core/base/Text.h"

namespace gpudesk {

void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, const QColor &color,
               Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, (alignment | Qt::AlignVCenter).toInt(),
                     QFontMetricsF(font).elidedText(printable(text), Qt::ElideRight, box.width()));
}

void paintBox(QPainter &painter, const QRectF &box, double radius, const QBrush &fill, const QPen &edge)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(edge);
    painter.drawRoundedRect(box, radius, radius);
}

} // namespace gpudesk
