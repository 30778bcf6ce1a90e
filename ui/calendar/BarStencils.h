#pragma once

#include <QHash>
#include <QPainter>

namespace gpudesk {

/// Paints rounded boxes as paintBox() does, from the remembered ends of one as tall, with its middle stretched between
/// them. Rasterising a screenful of outlines would take most of the time that a frame of a drag may.
class BarStencils
{
public:
    static constexpr double radius = 5;

    /// The edges of `box` lie in the middle of pixels.
    void paint(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &edge);

private:
    QPixmap stencilFor(int height, const QColor &fill, const QColor &edge, double pixelRatio);

    QHash<std::pair<int, std::pair<QRgb, QRgb>>, QPixmap> m_known;
};

} // namespace gpudesk
