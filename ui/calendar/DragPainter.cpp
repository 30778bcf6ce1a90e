#include "ui/calendar/DragPainter.h"

#include "core/base/Text.h"
#include "ui/widgets/Painting.h"

namespace gpudesk {

DragPainter::DragPainter(QPainter &painter, const CalendarScene &scene) : CalendarScene(scene), m_painter(painter)
{
    m_painter.setClipRect(grid.timeArea());
}

void DragPainter::paintSelection(const Booking &booking)
{
    for (const QRectF &box : grid.boxesOf(booking))
        paintBox(m_painter, box, 5, Qt::NoBrush, QPen(theme.text, 2));
}

void DragPainter::paintCursor(Spot cursor)
{
    const QRectF cell = grid.cellOf(cursor.row, {cursor.instant, cursor.instant + grid.scale.snapStep()});
    paintBox(m_painter, cell.adjusted(0, 1, 0, -1), 2, translucent(theme.accent, 0.25F), QPen(theme.accent, 2));

    // A cell is small, so its row's label is framed and its time is spelt out.
    m_painter.setClipRect(grid.bounds().adjusted(0, CalendarGrid::headerHeight, 0, 0));
    paintBox(m_painter, QRectF(2, cell.top() + 1, grid.scale.left - 4, cell.height() - 3), 5, Qt::NoBrush,
             theme.accent);
    m_painter.setClipping(false);
    const QString time = formatInstant(cursor.instant, grid.scale.zone);
    QRectF tag(0, 3, style.smallStrong.widthOf(time) + 12, 18);
    tag.moveLeft(std::max(grid.scale.left, std::min(cell.left(), grid.bounds().right() - tag.width())));
    paintBox(m_painter, tag, 4, theme.accent);
    style.smallStrong.paint(m_painter, tag.adjusted(6, 0, 0, 0), time, theme.surface);
    m_painter.setClipRect(grid.timeArea());
}

void DragPainter::paintShade(const ForbiddenTime &forbidden)
{
    const QColor shade = theme.isDark() ? translucent(Qt::black, 0.5F) : translucent(theme.text, 0.15F);
    for (const int index : grid.visibleRows()) {
        const CalendarRow &row = grid.rows()[index];
        for (const Interval &interval : grid.isGpuRow(index) ? forbidden.on(row.name, row.gpu.slot) : QList<Interval>())
            m_painter.fillRect(grid.cellOf(index, interval).toRect(), shade);
    }
}

void DragPainter::paintVacated(const Booking &booking)
{
    for (const QRectF &box : grid.boxesOf(booking))
        m_painter.fillRect(box.toAlignedRect(), translucent(theme.surface, 0.65F));
}

void DragPainter::paintOutline(const Booking &booking)
{
    paintCaptioned(booking, theme.good, Qt::DotLine);
}

void DragPainter::paintProposal(const Proposal &proposal)
{
    paintCaptioned(proposal.booking, proposal.refusal ? theme.bad : theme.accent,
                   proposal.refusal ? Qt::DashLine : Qt::SolidLine);
}

void DragPainter::paintCaptioned(const Booking &booking, const QColor &color, Qt::PenStyle edge)
{
    const QString length = formatDuration(booking.interval.length());
    const QString caption = joinDotted({formatInterval(booking.interval, grid.scale.zone), length});
    for (const QRectF &box : grid.boxesOf(booking)) {
        paintBox(m_painter, box, 5, translucent(theme.tint(color), 0.94F), QPen(color, 1.5, edge));
        const double left = std::max(box.left(), grid.scale.left) + 7;
        const QRectF room(left, box.top(), box.right() - left - 4, CalendarGrid::rowHeight - 5);
        style.smallStrong.paint(m_painter, room, style.smallStrong.widthOf(caption) <= room.width() ? caption : length,
                                color);
    }
}

void DragPainter::paintCallout(const Proposal &proposal, Instant pointed, const QString &hint)
{
    constexpr double padding = 11;
    constexpr double gap = 3;
    const Booking &booking = proposal.booking;
    const QString headline =
        proposal.refusal ? proposal.refusal->reason : booking.describe(calendar.gpus, grid.scale.zone);
    const QString detail =
        proposal.refusal ? proposal.refusal->advice : formatDuration(booking.interval.length()) + ". " + hint;

    const QFont headlineFont = themeFont(12, QFont::DemiBold);
    const QFont detailFont = themeFont(12);
    const QRectF room(0, 0, 470, 1000);
    const QSizeF headlineSize = QFontMetricsF(headlineFont).boundingRect(room, Qt::TextWordWrap, headline).size();
    const QSizeF detailSize = QFontMetricsF(detailFont).boundingRect(room, Qt::TextWordWrap, detail).size();
    QRectF box(0, 0, std::max(headlineSize.width(), detailSize.width()) + 2 * padding + 1,
               headlineSize.height() + (detail.isEmpty() ? 0 : gap + detailSize.height()) + 2 * padding);

    // Below the proposal where there is room, so that it hides none of it.
    const QRectF bounds = grid.bounds().adjusted(4, 4, -4, -4);
    const QList<QRectF> boxes = grid.boxesOf(booking);
    const QRectF around = boxes.isEmpty() ? grid.timeArea() : boxes.first().united(boxes.last());
    const bool fitsBelow = around.bottom() + 8 + box.height() < bounds.bottom();
    const QPointF wanted(grid.scale.xOf(pointed) - box.width() / 3,
                         fitsBelow ? around.bottom() + 8 : around.top() - 8 - box.height());
    box.moveTo(std::max(bounds.left(), std::min(wanted.x(), bounds.right() - box.width())),
               std::max(bounds.top(), std::min(wanted.y(), bounds.bottom() - box.height())));

    m_painter.setClipping(false);
    paintBox(m_painter, box, 7, theme.text);
    const QRectF inner = box.adjusted(padding, padding, -padding, 0);
    m_painter.setPen(theme.surface);
    m_painter.setFont(headlineFont);
    m_painter.drawText(inner, Qt::TextWordWrap, headline);
    m_painter.setFont(detailFont);
    m_painter.drawText(inner.adjusted(0, headlineSize.height() + gap, 0, 0), Qt::TextWordWrap, detail);
}

} // namespace gpudesk
