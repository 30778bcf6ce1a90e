#include "ui/calendar/Lettering.h"

#include "core/base/Text.h"

#include <cmath>

namespace gpudesk {
namespace {

/// Many screenfuls, in about a megabyte.
constexpr qsizetype mostRemembered = 2000;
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
    painter.setFont(m_font);
    painter.setPen(color);
    painter.drawStaticText(QPointF(std::round(x), std::round(box.center().y() - line.size().height() / 2)), line);
}

QStaticText Lettering::laidOut(const QString &text, int room)
{
    if (const auto known = m_known.constFind({text, room}); known != m_known.cend())
        return *known;
    if (m_known.size() >= mostRemembered)
        m_known.clear();

    const QString plain = printable(text);
    QStaticText line(room == unlimited ? plain : QFontMetricsF(m_font).elidedText(plain, Qt::ElideRight, room));
    line.setTextFormat(Qt::PlainText);
    line.prepare({}, m_font);
    return *m_known.insert({text, room}, line);
}

} // namespace gpudesk
