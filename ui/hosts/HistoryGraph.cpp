#include "ui/hosts/HistoryGraph.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/Theme.h"

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

constexpr int graphHeight = 104;
constexpr int scaleHeight = 18;
/// The history begins when the window opens, and its first minutes would be lost at the end of an empty hour.
constexpr std::array<Seconds, 4> historySpans{2min, 10min, 30min, GpuHistory::length};

} // namespace

HistoryGraph::HistoryGraph(Series series) : m_series(series) {}

HistoryGraph::HistoryGraph(Series series, QString title, QString unit, double unitSize)
    : m_series(series), m_title(std::move(title)), m_unit(std::move(unit)), m_unitSize(unitSize)
{
    setFixedHeight(graphHeight);
    setAccessibleName(Tr::tr("%1 in the last hour").arg(m_title));
}

void HistoryGraph::setHistory(const GpuHistory &history, Instant now, const Reading &top, Seconds longestSilence)
{
    m_samples = history.samples();
    m_samples.removeIf([now](const GpuHistory::Sample &sample) { return sample.time < now - GpuHistory::length; });
    m_now = now;
    m_span = *std::ranges::lower_bound(historySpans, m_samples.isEmpty() ? 0s : now - m_samples.first().time);
    m_longestSilence = longestSilence;
    m_peak.reset();
    for (const GpuHistory::Sample &sample : std::as_const(m_samples))
        m_peak = std::max(m_peak, sample.*m_series);
    m_top = std::max({top.value_or(0), m_peak.value_or(0), 1.0});
    setAccessibleDescription(Tr::tr("peak %1").arg(format(m_peak)));
    update();
}

void HistoryGraph::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const bool isBare = m_title.isEmpty();
    const double margin = isBare ? 1.5 : scaleHeight + 0.5;
    const QRectF area = QRectF(rect()).adjusted(1, margin + (isBare ? 0 : 3), -1, -margin);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    if (!isBare)
        paintScales(painter, area);

    const QColor color = m_peak > 0.0 ? theme.accent : theme.outline;
    QColor wash = color;
    wash.setAlphaF(0.13F);
    for (const QPolygonF &line : stretches(area)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), area.bottom()) << QPointF(line.first().x(), area.bottom()));
        painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.drawPoint(line.last());
    }
}

QList<QPolygonF> HistoryGraph::stretches(const QRectF &area) const
{
    QList<QPolygonF> lines;
    std::optional<Instant> previous;
    for (const GpuHistory::Sample &sample : m_samples) {
        const Reading value = sample.*m_series;
        if (value && (!previous || sample.time - *previous > m_longestSilence))
            lines.emplaceBack();
        if (value) {
            const double age = std::chrono::duration<double>(m_now - sample.time) / m_span;
            lines.last() << QPointF(area.right() - age * area.width(), area.bottom() - *value / m_top * area.height());
        }
        previous = value ? std::optional(sample.time) : std::nullopt;
    }
    return lines;
}

void HistoryGraph::paintScales(QPainter &painter, const QRectF &area) const
{
    const Theme &theme = Theme::current();
    painter.setPen(QPen(theme.border, 1, Qt::DashLine));
    painter.drawLine(area.topLeft(), area.topRight());

    const QRectF above(area.left(), 0, area.width(), scaleHeight);
    paintText(painter, above, m_title, themeFont(12, QFont::DemiBold), theme.text);
    paintText(painter, above, format(m_peak ? Reading(m_top) : m_peak), themeFont(10), theme.muted, Qt::AlignRight);
    const QRectF below = above.translated(0, area.bottom());
    paintText(painter, below, Tr::tr("%1 ago").arg(formatDuration(m_span)), themeFont(10), theme.muted);
    paintText(painter, below, accessibleDescription(), themeFont(10), theme.muted, Qt::AlignHCenter);
    paintText(painter, below, Tr::tr("now"), themeFont(10), theme.muted, Qt::AlignRight);
}

QString HistoryGraph::format(const Reading &value) const
{
    return formatReading(value ? Reading(*value / m_unitSize) : value, m_unit, m_unitSize > 1 ? 1 : 0);
}

} // namespace gpudesk
