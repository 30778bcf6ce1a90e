#include "ui/calendar/BarStencils.h"

#include "ui/widgets/Painting.h"

namespace gpudesk {
namespace {

/// Past the rounding, and a whole number of device pixels at 125 % and 150 % too.
constexpr int capWidth = 8;

} // namespace

void BarStencils::paint(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &edge)
{
    const QRect outer = box.adjusted(-0.5, -0.5, 0.5, 0.5).toRect();
    if (outer.width() < 2 * capWidth)
        return paintBox(painter, box, radius, fill, edge);

    const double ratio = painter.device()->devicePixelRatio();
    const QPixmap stencil = stencilFor(outer.height(), fill, edge, ratio);
    const auto paintThird = [&](int third, int left, int width) {
        painter.drawPixmap(QRectF(left, outer.top(), width, outer.height()), stencil,
                           QRectF(third * capWidth * ratio, 0, capWidth * ratio, stencil.height()));
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintThird(0, outer.left(), capWidth);
    paintThird(1, outer.left() + capWidth, outer.width() - 2 * capWidth);
    paintThird(2, outer.left() + outer.width() - capWidth, capWidth);
}

QPixmap BarStencils::stencilFor(int height, const QColor &fill, const QColor &edge, double pixelRatio)
{
    QPixmap &stencil = m_known[{height, {fill.rgba(), edge.rgba()}}];
    if (stencil.isNull() || stencil.devicePixelRatio() != pixelRatio) {
        stencil = QPixmap(QSize(3 * capWidth, height) * pixelRatio);
        stencil.setDevicePixelRatio(pixelRatio);
        stencil.fill(Qt::transparent);
        QPainter painter(&stencil);
        paintBox(painter, QRectF(0.5, 0.5, 3 * capWidth - 1, height - 1), radius, fill, edge);
    }
    return stencil;
}

} // namespace gpudesk
