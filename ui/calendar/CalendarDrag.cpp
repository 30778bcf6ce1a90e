#include "ui/calendar/CalendarDrag.h"

#include <algorithm>
#include <numeric>

namespace gpudesk {
namespace {

constexpr double gripWidth = 6;
/// The length of what is dropped from a list: wide enough to take hold of at any zoom.
constexpr int placedSteps = 4;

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

CalendarDrag::CalendarDrag(Kind kind, Booking original, Spot pressed, const CalendarGrid &grid)
    : m_kind(kind), m_original(std::move(original)), m_pressedAt(pressed.instant),
      m_pressedGpu(grid.gpuRowsOf(m_original.host).indexOf(pressed.row))
{}

std::optional<CalendarDrag> CalendarDrag::at(QPointF point, const CalendarGrid &grid, const Calendar &calendar,
                                             Instant now)
{
    if (point.x() < grid.scale.left || point.y() < CalendarGrid::headerHeight)
        return std::nullopt;
    const Spot spot = grid.spotAt(point);

    // Where two lie over each other, the longer can be taken hold of elsewhere.
    QList<Booking> bookings = grid.bookingsIn(spot.row, calendar);
    std::ranges::stable_sort(bookings, {}, [](const Booking &booking) { return booking.interval.length(); });
    // Just outside an edge still takes hold of it, unless that is inside a neighbour.
    for (const double reach : {0.5, 3.0}) {
        for (const Booking &booking : std::as_const(bookings)) {
            const QRectF box = grid.boxesOf(booking).first();
            if (booking.interval.end > now && point.x() >= box.left() - reach && point.x() <= box.right() + reach)
                return CalendarDrag(kindOfGrip(box, point.x()), booking, spot, grid);
        }
    }
    return creating(spot, grid, calendar.caller);
}

std::optional<CalendarDrag> CalendarDrag::creating(Spot spot, const CalendarGrid &grid, const Person &caller)
{
    if (!grid.isGpuRow(spot.row))
        return std::nullopt;
    Booking blank;
    blank.user = caller.name;
    blank.host = grid.rows()[spot.row].name;
    return CalendarDrag(Kind::Create, blank, spot, grid);
}

CalendarDrag CalendarDrag::copiedBy(const QString &user) const
{
    CalendarDrag copying = *this;
    copying.m_kind = Kind::Move;
    copying.m_copier = user;
    return copying;
}

Booking CalendarDrag::proposalAt(Spot spot, const CalendarGrid &grid, Instant now) const
{
    const Seconds step = grid.scale.snapStep();
    const Seconds shortest = std::min(step, m_original.interval.length());
    Booking proposal = m_original;
    Interval &interval = proposal.interval;
    switch (m_kind) {
    case Kind::Create:
        proposal = created(spot, grid);
        break;
    case Kind::Place:
        interval.start = grid.scale.snap(spot.instant);
        interval.end = interval.start + placedSteps * step;
        break;
    case Kind::Move:
        proposal = moved(spot, grid);
        break;
    case Kind::ResizeStart:
        interval.start = std::min(dragged(interval.start, spot, grid.scale), interval.end - shortest);
        break;
    case Kind::ResizeEnd:
        interval.end = std::max(dragged(interval.end, spot, grid.scale), interval.start + shortest);
        break;
    }

    // Who aims at the now line means now, though the nearest step may lie behind it.
    const bool startIsDragged = interval.start != m_original.interval.start;
    if (startIsDragged && interval.start < now && now - interval.start < step && interval.end > now)
        interval = {now, m_kind == Kind::Move ? now + interval.length() : interval.end};
    return isCopy() ? copyOf(proposal, m_copier) : proposal;
}

bool CalendarDrag::isWhereItBegan(const Booking &proposal) const
{
    return proposal.interval == m_original.interval && proposal.host == m_original.host
           && proposal.gpuSlots == m_original.gpuSlots;
}

Booking CalendarDrag::created(Spot spot, const CalendarGrid &grid) const
{
    Booking booking = m_original;
    const Instant anchor = grid.scale.snap(m_pressedAt);
    const Instant pointer = grid.scale.snap(spot.instant);
    booking.interval = {std::min(anchor, pointer),
                        pointer == anchor ? anchor + grid.scale.snapStep() : std::max(anchor, pointer)};

    const QList<int> hostRows = grid.gpuRowsOf(booking.host);
    const qsizetype reached = std::max(0, spot.row - hostRows.value(0));
    booking.gpuSlots =
        slotsInRows(grid, hostRows.mid(std::min(m_pressedGpu, reached), std::abs(reached - m_pressedGpu) + 1));
    return booking;
}

Booking CalendarDrag::moved(Spot spot, const CalendarGrid &grid) const
{
    Booking booking = m_original;
    const Instant start = dragged(booking.interval.start, spot, grid.scale);
    booking.interval = {start, start + booking.interval.length()};

    // Over a heading the cards go to the host below. Out of a summary they move only in time.
    QList<int> rows = grid.rowsOf(m_original);
    int target = std::max(0, std::min(spot.row, grid.lastRow()));
    while (target <= grid.lastRow() && !grid.isGpuRow(target))
        ++target;
    if (m_pressedGpu < 0 || !grid.isGpuRow(rows.value(0, -1)) || !grid.isGpuRow(target))
        return booking;

    // They keep their pattern where it fits, and close ranks where it does not. A host too small leaves them home.
    const QString host = grid.rows()[target].name;
    const QList<int> hostRows = grid.gpuRowsOf(host);
    if (rows.size() > hostRows.size())
        return booking;
    if (rows.last() - rows.first() >= hostRows.size())
        std::iota(rows.begin(), rows.end(), rows.first());

    const int pressedRow = grid.gpuRowsOf(m_original.host).value(m_pressedGpu);
    const int shift = std::clamp(target - pressedRow, hostRows.first() - rows.first(), hostRows.last() - rows.last());
    for (int &row : rows)
        row += shift;
    booking.host = host;
    booking.gpuSlots = slotsInRows(grid, rows);
    return booking;
}

/// An edge that is off the grid stays there until the pointer has really moved.
Instant CalendarDrag::dragged(Instant edge, Spot spot, const TimeScale &scale) const
{
    const Seconds distance = spot.instant - m_pressedAt;
    return std::chrono::abs(distance) * 2 < scale.snapStep() ? edge : scale.snap(edge + distance);
}

} // namespace gpudesk
