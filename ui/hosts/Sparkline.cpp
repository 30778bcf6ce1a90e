#include "ui/hosts/Sparkline.h"

#include "ui/widgets/Theme.h"

#include <QPainter>

namespace gpudesk {

void Sparkline::setReadings(const QList<Reading> &percentages)
{
    m_percentages = percentages;
    update();
}

void Sparkline::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const QRectF area = QRectF(rect()).adjusted(1, 1.5, -1, -1.5);
    const auto pointAt = [&](qsizetype i) {
        const auto age = static_cast<double>(m_percentages.size() - 1 - i);
        return QPointF(area.right() - age * area.width() / (m_capacity - 1),
                       area.bottom() - std::min(*m_percentages[i], 100.0) / 100 * area.height());
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    for (qsizetype i = 1; i < m_percentages.size(); ++i) {
        if (!m_percentages[i - 1] || !m_percentages[i])
            continue;
        const bool isIdle = *m_percentages[i - 1] + *m_percentages[i] == 0;
        painter.setPen(QPen(isIdle ? theme.outline : theme.accent, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pointAt(i - 1), pointAt(i));
    }
}

} // namespace gpudesk
