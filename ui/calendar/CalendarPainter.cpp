#include "ui/calendar/CalendarPainter.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/calendar/BookingPainter.h"
#include "ui/calendar/CalendarWording.h"
#include "ui/hosts/HostView.h"
#include "ui/widgets/Painting.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gpudesk {
namespace {

QRectF labelIn(const QRectF &row)
{
    return {28, row.top(), CalendarGrid::labelWidth - 37, row.height()};
}

} // namespace

void CalendarPainter::paint()
{
    const QRectF bounds = grid.bounds();
    const TimeRuler ruler = TimeRuler::of(grid.scale, now);
    m_painter.fillRect(bounds, theme.surface);
    paintColumns(ruler);
    paintHeaderLine(ruler.coarse, 2, style.small);
    paintHeaderLine(ruler.fine, 20, style.strong);
    m_painter.fillRect(QRectF(0, CalendarGrid::headerHeight - 1, bounds.width(), 1), theme.border);

    m_painter.setClipRect(bounds.adjusted(0, CalendarGrid::headerHeight, 0, 0));
    for (const int row : grid.visibleRows())
        paintRow(row);
    m_painter.setClipRect(grid.timeArea());
    paintNow();
    paintBookings();
}

void CalendarPainter::paintHeaderLine(const QList<TimeRuler::Division> &divisions, double top, Lettering &lettering)
{
    for (const TimeRuler::Division &division : divisions) {
        const QRectF column = grid.cellOf(0, division.span);
        const QRectF box(column.left() + 6, top, column.width() - 7, 20);
        // A label that is cut off could be misread, and one of a clock change may be wider than its hour.
        const QString label =
            lettering.widthOf(division.label) <= box.width() ? division.label : division.label.section(' ', 0, 0);
        if (lettering.widthOf(label) <= box.width())
            lettering.paint(m_painter, box, label, division.isToday ? theme.accent : theme.muted);
    }
}

void CalendarPainter::paintColumns(const TimeRuler &ruler)
{
    const auto columnOf = [this](const Interval &span, double top) {
        const QRectF cell = grid.cellOf(0, span);
        return QRectF(cell.left(), top, cell.width(), grid.height - top);
    };
    for (const TimeRuler::Division &division : ruler.coarse + ruler.fine) {
        if (division.isWeekend)
            m_painter.fillRect(columnOf(division.span, CalendarGrid::headerHeight), theme.tint(theme.muted, 0.035F));
    }
    for (const TimeRuler::Division &division : ruler.fine)
        m_painter.fillRect(QRectF(columnOf(division.span, 22).topLeft(), QSizeF(1, grid.height)), theme.border);
    for (const TimeRuler::Division &division : ruler.coarse)
        m_painter.fillRect(QRectF(columnOf(division.span, 0).topLeft(), QSizeF(1, grid.height)), theme.outline);
}

void CalendarPainter::paintRow(int index)
{
    const CalendarRow &row = grid.rows()[index];
    const QRectF box(0, grid.topOf(index), grid.bounds().width(), CalendarGrid::rowHeight);
    m_painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), theme.tint(theme.border, 0.6F));
    if (row.kind == CalendarRow::Kind::Gpu)
        paintGpuLabel(row, box);
    else if (row.kind == CalendarRow::Kind::Summary)
        paintSummaryLabel(row, box);
    else
        paintHeading(row, box);
    if (grid.isGpuRow(index))
        paintBarred(index);
    if (!row.summed.isEmpty())
        paintBookedShare(index);
}

void CalendarPainter::paintHeading(const CalendarRow &row, const QRectF &box)
{
    const bool isGroup = row.kind == CalendarRow::Kind::Group;
    m_painter.fillRect(box, theme.tint(theme.muted, isGroup ? 0.16F : 0.07F));

    const QPolygonF open{{-3.5, -2}, {3.5, -2}, {0, 3}};
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme.muted);
    m_painter.drawPolygon(QTransform::fromTranslate(15, box.center().y()).rotate(row.folded ? -90 : 0).map(open));

    style.small.paint(m_painter, labelIn(box), row.note, theme.muted, Qt::AlignRight);
    (isGroup ? style.smallStrong : style.strong)
        .paint(m_painter, labelIn(box).adjusted(0, 0, -style.small.widthOf(row.note) - 6, 0),
               isGroup ? row.name.toUpper() : row.name, theme.text);
    style.small.paint(m_painter, box.adjusted(CalendarGrid::labelWidth + 7, 0, -8, 0), row.excuse, theme.muted);
}

void CalendarPainter::paintGpuLabel(const CalendarRow &row, const QRectF &box)
{
    const GpuState state = states.of(row.name, row.gpu.slot).state;
    const QString name = row.gpu.label();
    QRectF room = labelIn(box);
    const bool isTight = style.plain.widthOf(name) + 6 + style.small.widthOf(stateTitle(state)) > room.width();
    const QString word = row.gpu.missing ? Tr::tr("Missing") : isTight ? briefStateTitle(state) : stateTitle(state);
    style.small.paint(m_painter, room, word, theme.colorOf(row.gpu.missing ? Tone::Bad : toneOf(state)),
                      Qt::AlignRight);
    room.adjust(0, 0, -style.small.widthOf(word) - 6, 0);

    style.plain.paint(m_painter, room, name, theme.text);
    room.adjust(style.plain.widthOf(name) + 6, 0, 0, 0);
    const QString memory = row.gpu.memoryMib ? formatReading(*row.gpu.memoryMib / 1024, "GB") : QString();
    if (!name.contains("GB") && style.small.widthOf(memory) <= room.width())
        style.small.paint(m_painter, room, memory, theme.muted);
}

void CalendarPainter::paintBarred(int index)
{
    const CalendarRow &row = grid.rows()[index];
    // Permits that have run out are not told, so of the past nothing is known.
    const Interval coming{std::max(now, grid.scale.period.start), grid.scale.period.end};
    for (const Interval &barred : calendar.barred(row.name, row.gpu.slot, coming)) {
        const QRect cell = grid.cellOf(index, barred).intersected(grid.timeArea()).toRect();
        m_painter.fillRect(cell, translucent(theme.muted, 0.1F));
        m_painter.fillRect(cell, QBrush(translucent(theme.muted, 0.35F), Qt::BDiagPattern));
    }
}

void CalendarPainter::paintSummaryLabel(const CalendarRow &row, const QRectF &box)
{
    qsizetype free = 0;
    qsizetype total = 0;
    for (const QString &host : row.summed) {
        const QList<GpuStatus> cards = states.on(host);
        free += std::ranges::count(cards, GpuState::Free, &GpuStatus::state);
        total += cards.size();
    }
    style.plain.paint(m_painter, labelIn(box), Tr::tr("All hosts"), theme.text);
    style.small.paint(m_painter, labelIn(box), Tr::tr("%1 of %2 free now").arg(free).arg(total), theme.muted,
                      Qt::AlignRight);
}

/// The row fills from below as more of its GPUs are booked.
void CalendarPainter::paintBookedShare(int index)
{
    std::map<Instant, qsizetype> steps;
    qsizetype total = 0;
    for (const QString &host : grid.rows()[index].summed) {
        total += calendar.gpus.of(host).size();
        for (const Booking &booking : calendar.bookings.on(host, grid.scale.period)) {
            if (booking.interval.overlaps(grid.scale.period)) {
                steps[booking.interval.start] += booking.gpuSlots.size();
                steps[booking.interval.end] -= booking.gpuSlots.size();
            }
        }
    }

    const QColor color = theme.tint(theme.muted, 0.3F);
    qsizetype booked = 0;
    Instant since;
    for (const auto &[instant, change] : steps) {
        if (booked > 0) {
            const QRectF cell = grid.cellOf(index, {since, instant});
            const double share = static_cast<double>(booked) / static_cast<double>(std::max(total, booked));
            const double height = std::ceil(share * (cell.height() - 4));
            m_painter.fillRect(QRectF(cell.left(), cell.bottom() - 1 - height, cell.width(), height), color);
        }
        booked += change;
        since = instant;
    }
}

void CalendarPainter::paintNow()
{
    if (!grid.scale.period.contains(now))
        return;
    const double x = std::round(grid.scale.xOf(now));
    m_painter.fillRect(QRectF(x - 1, 0, 2, grid.height), theme.bad);

    // Work that no booking covers has no bar, and would look like free time.
    for (const int index : grid.visibleRows()) {
        const CalendarRow &row = grid.rows()[index];
        const GpuStatus card = grid.isGpuRow(index) ? states.of(row.name, row.gpu.slot) : GpuStatus();
        if (!card.booking && card.isBusy()) {
            paintBox(m_painter, QRectF(x - 12, grid.topOf(index) + 11, 13, 6), 3, theme.colorOf(toneOf(card.state)));
        }
    }
}

void CalendarPainter::paintBookings()
{
    QList<Booking> shown;
    for (const QString &host : grid.visibleHosts()) {
        std::ranges::copy_if(calendar.bookings.on(host, grid.scale.period), std::back_inserter(shown),
                             [this](const Booking &booking) { return booking.interval.overlaps(grid.scale.period); });
    }
    for (const int row : grid.visibleRows()) {
        if (!grid.isGpuRow(row))
            shown << grid.bookingsIn(row, calendar);
    }
    BookingPainter painter(m_painter, *this);
    for (const bool isMaintenance : {false, true}) {
        for (const Booking &booking : std::as_const(shown)) {
            if ((booking.kind == Booking::Kind::Maintenance) == isMaintenance)
                painter.paint(booking);
        }
    }
}

} // namespace gpudesk
