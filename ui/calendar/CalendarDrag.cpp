#include "ui/calendar/CalendarDrag.h"

#include <algorithm>

namespace gpudesk {
namespace {

constexpr double gripWidth = 6;

CalendarDrag::Kind kindOfGrip(const QRectF &box, double x)
{
    const double grip = std::min(gripWidth, box.width() / 3); // A short booking keeps a middle to move it by.
    if (x >= box.right() - grip)
        return CalendarDrag::Kind::ResizeEnd;
    return x <= box.left() + grip ? CalendarDrag::Kind::ResizeStart : CalendarDrag::Kind::Move;
}

QList<int> slotsInRows(const CalendarGrid &grid, const QList<int> &rows)
{
    QList<int> gpuSlots;
    for (const int row : rows)
        gpuSlots << grid.rows()[row].gpu.slot;
    std::ranges::sort(gpuSlots);
    return gpuSlots;
}

} // namespace

std::optional<CalendarDrag> CalendarDrag::at(QPointF point, const CalendarGrid &grid, const Calendar &calendar,
                                             Instant now)
{
    const int row = grid.rowAt(point.y());
    if (point.x() < grid.scale.left || point.y() < CalendarGrid::headerHeight || !grid.isGpuRow(row))
        return std::nullopt;
    const CalendarRow &pressed = grid.rows()[row];

    // Just outside an edge still takes hold of it, unless that is inside a neighbour.
    for (const double reach : {0.5, 3.0}) {
        for (const Booking &booking : calendar.bookings) {
            if (booking.interval.end <= now || !booking.holds(pressed.name, pressed.gpu.slot)
                || !booking.interval.overlaps(grid.scale.period))
                continue;
            const QRectF box = grid.boxesOf(booking).first();
            if (point.x() >= box.left() - reach && point.x() <= box.right() + reach)
                return CalendarDrag(kindOfGrip(box, point.x()), booking, point, grid);
        }
    }
    Booking blank;
    blank.user = calendar.caller.name;
    blank.host = pressed.name;
    return CalendarDrag(Kind::Create, blank, point, grid);
}

CalendarDrag::CalendarDrag(Kind kind, Booking original, QPointF point, const CalendarGrid &grid)
    : m_kind(kind), m_original(std::move(original)), m_pressedAt(grid.scale.instantAt(point.x())),
      m_pressedGpu(grid.gpuRowsOf(m_original.host).indexOf(grid.rowAt(point.y())))
{}

Booking CalendarDrag::proposalAt(QPointF point, const CalendarGrid &grid, Instant now) const
{
    const Seconds step = grid.scale.snapStep();
    const Seconds shortest = std::min(step, m_original.interval.length());
    Booking proposal = m_original;
    Interval &interval = proposal.interval;
    switch (m_kind) {
    case Kind::Create:
        proposal = created(point, grid);
        break;
    case Kind::Move:
        proposal = moved(point, grid);
        break;
    case Kind::ResizeStart:
        interval.start = std::min(dragged(interval.start, point, grid.scale), interval.end - shortest);
        break;
    case Kind::ResizeEnd:
        interval.end = std::max(dragged(interval.end, point, grid.scale), interval.start + shortest);
        break;
    }

    // Who aims at the now line means now, though the nearest step may lie behind it.
    const bool startIsDragged = interval.start != m_original.interval.start;
    if (startIsDragged && interval.start < now && now - interval.start < step && interval.end > now)
        interval = {now, m_kind == Kind::Move ? now + interval.length() : interval.end};
    return proposal;
}

Booking CalendarDrag::created(QPointF point, const CalendarGrid &grid) const
{
    Booking booking = m_original;
    const Instant anchor = grid.scale.snap(m_pressedAt);
    const Instant pointer = grid.scale.snap(grid.scale.instantAt(point.x()));
    booking.interval = {std::min(anchor, pointer),
                        pointer == anchor ? anchor + grid.scale.snapStep() : std::max(anchor, pointer)};

    const QList<int> hostRows = grid.gpuRowsOf(booking.host);
    const qsizetype reached = std::max(0, grid.rowAt(point.y()) - hostRows.value(0));
    booking.gpuSlots =
        slotsInRows(grid, hostRows.mid(std::min(m_pressedGpu, reached), std::abs(reached - m_pressedGpu) + 1));
    return booking;
}

Booking CalendarDrag::moved(QPointF point, const CalendarGrid &grid) const
{
    Booking booking = m_original;
    const Instant start = dragged(booking.interval.start, point, grid.scale);
    booking.interval = {start, start + booking.interval.length()};

    // The cards keep their pattern. Over a heading they go to the host below, and a host too small leaves them home.
    QList<int> rows = grid.rowsOf(m_original);
    int target = std::clamp(grid.rowAt(point.y()), 0, static_cast<int>(grid.rows().size()) - 1);
    while (target < grid.rows().size() && !grid.isGpuRow(target))
        ++target;
    if (rows.isEmpty() || !grid.isGpuRow(target))
        return booking;
    const QString host = grid.rows()[target].name;
    const QList<int> hostRows = grid.gpuRowsOf(host);
    if (rows.last() - rows.first() >= hostRows.size())
        return booking;

    const int pressedRow = grid.gpuRowsOf(m_original.host).value(m_pressedGpu);
    const int shift = std::clamp(target - pressedRow, hostRows.first() - rows.first(), hostRows.last() - rows.last());
    for (int &row : rows)
        row += shift;
    booking.host = host;
    booking.gpuSlots = slotsInRows(grid, rows);
    return booking;
}

/// An edge that is off the grid stays there until the pointer has really moved.
Instant CalendarDrag::dragged(Instant edge, QPointF point, const TimeScale &scale) const
{
    const Seconds distance = scale.instantAt(point.x()) - m_pressedAt;
    return std::chrono::abs(distance) * 2 < scale.snapStep() ? edge : scale.snap(edge + distance);
}

} // namespace gpudesk
