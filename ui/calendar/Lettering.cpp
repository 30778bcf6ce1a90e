#include "ui/calendar/Lettering.h"

#include "core/base/Text.h"

#include <cmath>

namespace gpudesk {
namespace {

/// About a letter. The room for a label changes with every pixel of scrolling, but what fits there does not.
constexpr int roomStep = 6;
/// Less has room for an ellipsis and little else.
constexpr int leastRoom = 3 * roomStep;

} // namespace

void Lettering::paint(QPainter &painter, const QRectF &box, const QString &text, const QColor &color,
                      Qt::Alignment alignment)
{
    if (text.isEmpty() || box.width() < roomStep)
        return;
    QStaticText line = laidOut(text);
    if (line.size().width() > box.width()) {
        if (box.width() < leastRoom)
            return;
        line = laidOut(text, static_cast<int>(box.width()) / roomStep * roomStep);
    }
    const double x = alignment.testFlag(Qt::AlignRight) ? box.right() - line.size().width() : box.left();
    const double y = box.center().y() - line.size().height() / 2;
    const double ratio = painter.device()->devicePixelRatio();
    painter.drawPixmap(QPointF(std::round(x * ratio), std::round(y * ratio)) / ratio, drawn(line, color, ratio));
}

QPixmap Lettering::drawn(const QStaticText &line, const QColor &color, double pixelRatio)
{
    const std::pair key(line.text(), color.rgba());
    if (const QPixmap *known = m_drawn.object(key); known && known->devicePixelRatio() == pixelRatio)
        return *known;

    QPixmap pixmap((line.size() * pixelRatio).toSize() + QSize(2, 1)); // A last letter can lean out.
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setFont(m_font);
    painter.setPen(color);
    painter.drawStaticText(0, 0, line);
    painter.end();
    m_drawn.insert(key, new QPixmap(pixmap), qsizetype{pixmap.width()} * pixmap.height());
    return pixmap;
}

QStaticText Lettering::laidOut(const QString &text, int room)
{
    if (const QStaticText *known = m_known.object({text, room}))
        return *known;

    const QString plain = printable(text);
    QStaticText line(room == unlimited ? plain : QFontMetricsF(m_font).elidedText(plain, Qt::ElideRight, room));
    line.setTextFormat(Qt::PlainText);
    line.prepare({}, m_font);
    m_known.insert({text, room}, new QStaticText(line));
    return line;
}

} // namespace gpudesk
