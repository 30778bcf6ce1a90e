#include "ui/calendar/CalendarPainter.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/widgets/Painting.h"

#include <QWidget>

#include <cmath>

namespace gpudesk {

CalendarPainter::CalendarPainter(QWidget *viewport, const CalendarGrid &grid, const Calendar &calendar, Instant now)
    : m_painter(viewport), m_grid(grid), m_calendar(calendar), m_now(now), m_bounds(viewport->rect()),
      m_timeArea(m_bounds.adjusted(CalendarGrid::labelWidth, CalendarGrid::headerHeight, 0, 0))
{}

void CalendarPainter::paint(const QString &selectedId, const std::optional<Proposal> &proposal)
{
    const QList<Tick> columns = ticks();
    paintHeader(columns);
    m_painter.setClipRect(m_bounds.adjusted(0, CalendarGrid::headerHeight, 0, 0));
    paintColumns(columns);
    const int lastRow = std::min(m_grid.rowAt(m_bounds.bottom()), static_cast<int>(m_grid.rows().size()) - 1);
    for (int row = m_grid.rowAt(m_timeArea.top()); row <= lastRow; ++row)
        paintRow(row);

    m_painter.setClipRect(m_timeArea);
    const double nowX = std::round(m_grid.scale.xOf(m_now));
    if (m_grid.scale.period.contains(m_now))
        m_painter.fillRect(QRectF(nowX - 1, m_timeArea.top(), 2, m_timeArea.height()), m_theme.bad);
    for (const Booking &booking : m_calendar.bookings) {
        m_painter.setOpacity(proposal && proposal->booking.id == booking.id ? 0.3 : 1);
        if (booking.interval.overlaps(m_grid.scale.period))
            paintBooking(booking, booking.id == selectedId);
    }
    m_painter.setOpacity(1);
    if (proposal) {
        paintProposal(*proposal);
        m_painter.setClipping(false);
        paintCallout(*proposal);
    }
}

/// Hours when a single day is shown, and days otherwise.
QList<CalendarPainter::Tick> CalendarPainter::ticks() const
{
    const TimeScale &scale = m_grid.scale;
    const Seconds step = scale.stepOfAtLeast(52);
    const QLocale locale;
    QList<Tick> found;
    if (scale.period.length() < 48h) {
        for (Instant instant = scale.period.start; instant < scale.period.end; instant += step)
            found.append({instant, toDateTime(instant, scale.zone).toString("HH:mm")});
        return found;
    }
    const bool isRoomy = scale.xOf(scale.period.start + 24h) - scale.left >= 64;
    const QDate today = toDateTime(m_now, scale.zone).date();
    for (QDate day = toDateTime(scale.period.start, scale.zone).date();
         toInstant(day.startOfDay(scale.zone)) < scale.period.end; day = day.addDays(1))
        found.append(
            {toInstant(day.startOfDay(scale.zone)), locale.toString(day, isRoomy ? "ddd d" : "d"), day == today});
    return found;
}

void CalendarPainter::paintHeader(const QList<Tick> &ticks)
{
    const double width = m_grid.scale.width / static_cast<double>(ticks.size());
    for (const Tick &tick : ticks) {
        const double x = std::round(m_grid.scale.xOf(tick.instant));
        m_painter.fillRect(QRectF(x, 0, 1, CalendarGrid::headerHeight), m_theme.border);
        paintText(m_painter, QRectF(x + 7, 0, width - 7, CalendarGrid::headerHeight), tick.label,
                  themeFont(12, QFont::DemiBold), tick.isToday ? m_theme.accent : m_theme.muted);
    }
    m_painter.fillRect(QRectF(0, CalendarGrid::headerHeight - 1, m_bounds.width(), 1), m_theme.border);
}

void CalendarPainter::paintColumns(const QList<Tick> &ticks)
{
    QRectF elapsed = m_timeArea;
    elapsed.setRight(std::clamp(m_grid.scale.xOf(m_now), m_timeArea.left(), m_timeArea.right()));
    m_painter.fillRect(elapsed, m_theme.tint(m_theme.muted, 0.035F));
    for (const Tick &tick : ticks)
        m_painter.fillRect(QRectF(std::round(m_grid.scale.xOf(tick.instant)), 0, 1, m_bounds.height()), m_theme.border);
}

void CalendarPainter::paintRow(int index)
{
    const CalendarRow &row = m_grid.rows()[index];
    const QRectF box(0, m_grid.topOf(index), m_bounds.width(), CalendarGrid::rowHeight);
    if (row.kind != CalendarRow::Kind::Gpu)
        return paintHeading(row, box);

    m_painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), m_theme.tint(m_theme.border, 0.6F));
    const QRectF label(28, box.top(), CalendarGrid::labelWidth - 38, box.height());
    const QString memory = row.gpu.memoryMib ? formatReading(*row.gpu.memoryMib / 1024, "GB") : QString();
    paintText(m_painter, label, row.gpu.missing ? Tr::tr("missing") : memory, themeFont(11),
              row.gpu.missing ? m_theme.bad : m_theme.muted, Qt::AlignRight);
    paintText(m_painter, label.adjusted(0, 0, -44, 0),
              QString("%1  %2").arg(QString::number(row.gpu.index), shortGpuName(row.gpu.name)), themeFont(12),
              m_theme.text);
}

void CalendarPainter::paintHeading(const CalendarRow &row, const QRectF &box)
{
    const bool isGroup = row.kind == CalendarRow::Kind::Group;
    m_painter.fillRect(box, m_theme.tint(m_theme.muted, isGroup ? 0.16F : 0.07F));

    const QPolygonF open{{-3.5, -2}, {3.5, -2}, {0, 3}};
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.muted);
    m_painter.drawPolygon(QTransform::fromTranslate(15, box.center().y()).rotate(row.folded ? -90 : 0).map(open));

    const QRectF label(28, box.top(), CalendarGrid::labelWidth - 38, box.height());
    const double noteWidth = QFontMetricsF(themeFont(11)).horizontalAdvance(row.note);
    paintText(m_painter, label, row.note, themeFont(11), m_theme.muted, Qt::AlignRight);
    paintText(m_painter, label.adjusted(0, 0, -noteWidth - 6, 0), isGroup ? row.name.toUpper() : row.name,
              themeFont(isGroup ? 11 : 12, QFont::DemiBold), m_theme.text);
    paintText(m_painter, box.adjusted(CalendarGrid::labelWidth + 7, 0, -8, 0), row.excuse, themeFont(11),
              m_theme.muted);
}

void CalendarPainter::paintBooking(const Booking &booking, bool isSelected)
{
    const bool isMine = booking.user == m_calendar.caller.name;
    const QColor color = isMine ? m_theme.accent : m_theme.colorOfPerson(booking.user);
    QColor fill = m_theme.tint(color, 0.22F);
    fill.setAlphaF(0.85F); // The now line shows through, but does not cross out the text.
    const bool hasEnded = booking.interval.end <= m_now;
    paintBoxes(booking, joinDotted({isMine ? Tr::tr("You") : booking.user, booking.title}),
               hasEnded ? m_theme.muted : m_theme.text, fill,
               isSelected ? QPen(m_theme.text, 2) : QPen(color, isMine ? 2 : 1));
}

void CalendarPainter::paintBoxes(const Booking &booking, const QString &text, const QColor &textColor,
                                 const QBrush &fill, const QPen &edge)
{
    for (const QRectF &box : m_grid.boxesOf(booking)) {
        // Years at an hour's zoom are too wide to rasterise.
        const QRectF visible = box.intersected(m_timeArea.adjusted(-10, -1000, 10, 1000));
        if (!visible.intersects(m_timeArea))
            continue;
        paintBox(m_painter, visible, 5, fill, edge);
        const double left = std::max(visible.left(), m_timeArea.left()) + 8;
        if (visible.right() - left > 16) {
            paintText(m_painter, QRectF(left, box.top(), visible.right() - left - 4, CalendarGrid::rowHeight - 5), text,
                      themeFont(11, QFont::DemiBold), textColor);
        }
    }
}

void CalendarPainter::paintProposal(const Proposal &proposal)
{
    const QColor color = proposal.refusal ? m_theme.bad : m_theme.accent;
    QColor fill = m_theme.tint(color);
    fill.setAlphaF(0.8F);
    const Interval &interval = proposal.booking.interval;
    paintBoxes(proposal.booking,
               joinDotted({formatInterval(interval, m_grid.scale.zone), formatDuration(interval.length())}), color,
               fill, QPen(color, 1.5, proposal.refusal ? Qt::DashLine : Qt::SolidLine));
}

void CalendarPainter::paintCallout(const Proposal &proposal)
{
    constexpr double padding = 11;
    constexpr double gap = 3;
    const Booking &booking = proposal.booking;
    const QString headline =
        proposal.refusal ? proposal.refusal->reason : booking.describe(m_calendar.gpus, m_grid.scale.zone);
    const QString detail =
        proposal.refusal
            ? proposal.refusal->advice
            : Tr::tr("%1. Let go to book it, or press Esc.").arg(formatDuration(booking.interval.length()));

    const QFont headlineFont = themeFont(12, QFont::DemiBold);
    const QFont detailFont = themeFont(12);
    const QRectF room(0, 0, 400, 1000);
    const QSizeF headlineSize = QFontMetricsF(headlineFont).boundingRect(room, Qt::TextWordWrap, headline).size();
    const QSizeF detailSize = QFontMetricsF(detailFont).boundingRect(room, Qt::TextWordWrap, detail).size();
    QRectF box(0, 0, std::max(headlineSize.width(), detailSize.width()) + 2 * padding + 1,
               headlineSize.height() + (detail.isEmpty() ? 0 : gap + detailSize.height()) + 2 * padding);

    // Below the proposal where there is room, so that it hides none of it.
    const QList<QRectF> boxes = m_grid.boxesOf(booking);
    const QRectF around = boxes.isEmpty() ? QRectF(proposal.pointer, QSizeF()) : boxes.first().united(boxes.last());
    const bool fitsBelow = around.bottom() + 8 + box.height() < m_bounds.bottom();
    box.moveTo(std::max(4.0, std::min(proposal.pointer.x() - box.width() / 3, m_bounds.right() - box.width() - 4)),
               std::max(4.0, fitsBelow ? around.bottom() + 8 : around.top() - 8 - box.height()));

    paintBox(m_painter, box, 7, m_theme.text);
    const QRectF inner = box.adjusted(padding, padding, -padding, 0);
    m_painter.setPen(m_theme.surface);
    m_painter.setFont(headlineFont);
    m_painter.drawText(inner, Qt::TextWordWrap, headline);
    m_painter.setFont(detailFont);
    m_painter.drawText(inner.adjusted(0, headlineSize.height() + gap, 0, 0), Qt::TextWordWrap, detail);
}

} // namespace gpudesk
