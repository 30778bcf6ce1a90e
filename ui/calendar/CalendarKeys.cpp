#include "ui/calendar/CalendarKeys.h"

#include "core/base/Tr.h"

#include <QKeyEvent>

#include <algorithm>

namespace gpudesk {
namespace {

/// Without what only tells where a key is on somebody's keyboard.
QKeySequence plainKeyOf(const QKeyEvent &event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    int key = event.key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) {
        key = Qt::Key_Plus;
        modifiers = {};
    } else if (key == Qt::Key_Minus) {
        modifiers = {};
    }
    return QKeyCombination(modifiers, key == Qt::Key_Enter ? Qt::Key_Return : Qt::Key(key));
}

} // namespace

CalendarKeys::CalendarKeys(CalendarView &view) : QObject(&view), m_view(view)
{
    m_bindings = bindingsToLook() + bindingsToChange();
    view.installEventFilter(this);
}

QList<CalendarKeys::Binding> CalendarKeys::bindingsToLook()
{
    const TimeScale &scale = m_grid.scale;
    return {
        {{Qt::Key_Left, Qt::Key_Right},
         Tr::tr("A step earlier or later"),
         [this, &scale](int direction) { stepInTime(direction, scale.snapStep()); }},
        {{Qt::CTRL | Qt::Key_Left, Qt::CTRL | Qt::Key_Right},
         Tr::tr("A day earlier or later; an hour when zoomed in"),
         [this, &scale](int direction) { stepInTime(direction, scale.period.length() > 48h ? 24h : 1h); }},
        {{Qt::Key_Up, Qt::Key_Down}, Tr::tr("The GPU above or below"), [this](int direction) { stepToRow(direction); }},
        {{Qt::CTRL | Qt::Key_Up, Qt::CTRL | Qt::Key_Down},
         Tr::tr("The host above or below"),
         [this](int direction) { stepToHost(direction); }},
        {{Qt::Key_PageUp, Qt::Key_PageDown},
         Tr::tr("A screenful up or down"),
         [this](int direction) {
             m_view.moveCursor(
                 {cursor().row + direction * static_cast<int>(m_grid.visibleRows().size()), cursor().instant});
         }},
        {{Qt::Key_P, Qt::Key_N},
         Tr::tr("The previous or next booking"),
         [this](int direction) { stepToBooking(direction); }},
        {{Qt::Key_Home},
         Tr::tr("Now"),
         [this, &scale](int) {
             m_view.moveCursor({cursor().row, scale.snapDown(m_view.calendar().now())});
         }},
        {{Qt::Key_Minus, Qt::Key_Plus}, Tr::tr("Zoom out or in"), [this](int direction) { zoom(direction); }},
        {{Qt::Key_F}, Tr::tr("Fold or unfold the host or group"), [this](int) { m_view.toggleFold(cursor().row); }},
    };
}

QList<CalendarKeys::Binding> CalendarKeys::bindingsToChange()
{
    return {
        {{Qt::Key_Space},
         Tr::tr("Begin a booking, or pick one up to move it with the keys above"),
         [this](int) { pressSpace(); }},
        {{Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_Right},
         Tr::tr("Mark out a booking, or move the end of one"),
         [this](int direction) {
             if (hasChangeableSelection())
                 pickUp(CalendarDrag::Kind::ResizeEnd);
             if (m_view.drag() || beginToCreate())
                 stepInTime(direction, m_grid.scale.snapStep());
         }},
        {{Qt::SHIFT | Qt::Key_Up, Qt::SHIFT | Qt::Key_Down},
         Tr::tr("Mark out more GPUs"),
         [this](int direction) {
             if (m_view.drag() || (!hasChangeableSelection() && beginToCreate()))
                 stepToRow(direction);
         }},
        {{Qt::Key_S, Qt::Key_E},
         Tr::tr("Pick up the booking's start or end"),
         [this](int edge) { pickUp(edge < 0 ? CalendarDrag::Kind::ResizeStart : CalendarDrag::Kind::ResizeEnd); }},
        {{Qt::Key_C}, Tr::tr("Pick up a copy of the booking"), [this](int) { pickUpCopy(); }},
        {{Qt::Key_Return},
         Tr::tr("Put down what is picked up; otherwise open the dialog"),
         [this](int) { pressEnter(); }},
        {{Qt::SHIFT | Qt::Key_F10},
         Tr::tr("The booking's menu"),
         [this](int) {
             const QRectF cell = m_grid.cellOf(cursor().row, {cursor().instant, cursor().instant});
             emit m_view.customContextMenuRequested(cell.bottomLeft().toPoint());
         }},
        {{Qt::Key_Escape}, Tr::tr("Abort a drag"), [this](int) { m_view.abortDrag(); }},
        {{Qt::Key_Delete},
         Tr::tr("Cancel or release the booking"),
         [this](int) {
             if (m_view.selected() && !m_view.drag())
                 emit m_view.giveUpRequested(*m_view.selected());
         }},
    };
}

bool CalendarKeys::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeySequence pressed = plainKeyOf(*static_cast<QKeyEvent *>(event));
    const auto binding =
        std::ranges::find_if(m_bindings, [&](const Binding &each) { return each.keys.contains(pressed); });
    if (binding != m_bindings.end())
        binding->act(binding->keys.first() == pressed ? -1 : 1);
    return binding != m_bindings.end();
}

void CalendarKeys::pickUp(CalendarDrag::Kind kind)
{
    if (m_view.drag() || !m_view.selected())
        return;
    const Booking booking = *m_view.selected();
    Spot spot = cursor();
    if (kind != CalendarDrag::Kind::Move)
        spot.instant = kind == CalendarDrag::Kind::ResizeStart ? booking.interval.start : booking.interval.end;
    begin(CalendarDrag(kind, booking, spot, m_grid), spot);
}

void CalendarKeys::pickUpCopy()
{
    if (m_view.drag() || !m_view.selected())
        return;
    const CalendarDrag move(CalendarDrag::Kind::Move, *m_view.selected(), cursor(), m_grid);
    begin(move.copiedBy(m_view.calendar().calendar().caller.name), cursor());
}

std::optional<Booking> CalendarKeys::draftAtCursor() const
{
    const std::optional<CalendarDrag> drag =
        CalendarDrag::creating(cursor(), m_grid, m_view.calendar().calendar().caller);
    if (!drag)
        return std::nullopt;
    return drag->proposalAt({cursor().row, cursor().instant + 2h}, m_grid, m_view.calendar().now());
}

/// One that the view has scrolled away from comes back into sight, unless it holds a drag.
Spot CalendarKeys::cursor() const
{
    Spot spot = m_view.cursorSpot();
    const QList<int> rows = m_grid.visibleRows();
    if (m_view.drag() || rows.isEmpty())
        return spot;
    if (!m_grid.scale.period.contains(spot.instant))
        spot.instant = m_grid.scale.snap(m_grid.scale.period.start + m_grid.scale.snapStep() / 2 - 1s);
    spot.row = std::clamp(spot.row, rows.first(), rows.last());
    return spot;
}

/// A day is the same time on the next one, even where that is 23 or 25 hours away.
void CalendarKeys::stepInTime(int direction, Seconds step)
{
    const Spot from = cursor();
    const QTimeZone &zone = m_grid.scale.zone;
    const Instant to = step == 24h ? fromWallClock(wallClockOf(from.instant, zone).addDays(direction), zone)
                                   : from.instant + direction * step;
    m_view.moveCursor({from.row, m_grid.scale.snap(to)});
}

/// Goes to the nearest row that is a goal and, during a drag, takes the booking somewhere new.
void CalendarKeys::stepThroughRows(int direction, const std::function<bool(int row)> &isGoal)
{
    const Spot from = cursor();
    const auto changesProposal = [&](int row) {
        const Booking there = m_view.drag()->proposalAt({row, from.instant}, m_grid, m_view.calendar().now());
        return m_grid.isGpuRow(row) && there.host == m_grid.rows()[row].name && there != m_view.proposal()->booking;
    };
    for (int row = from.row + direction; row >= 0 && row <= m_grid.lastRow(); row += direction) {
        if (isGoal(row) && (!m_view.proposal() || changesProposal(row)))
            return m_view.moveCursor({row, from.instant});
    }
    m_view.moveCursor(from);
}

void CalendarKeys::stepToRow(int direction)
{
    stepThroughRows(direction, [](int) { return true; });
}

void CalendarKeys::stepToHost(int direction)
{
    const QString host = m_grid.rows().value(cursor().row).name;
    stepThroughRows(direction, [&](int row) {
        const CalendarRow &candidate = m_grid.rows()[row];
        const bool isFirstOfHost = m_grid.gpuRowsOf(candidate.name).value(0, -1) == row || !candidate.summed.isEmpty();
        return isFirstOfHost && candidate.name != host;
    });
}

/// Goes through the bookings of the period in reading order.
void CalendarKeys::stepToBooking(int direction)
{
    if (m_view.drag())
        return;
    const Spot from = cursor();
    const std::optional<Booking> current = m_view.selected();
    const auto placeOf = [this](const Booking &booking) {
        return std::tuple(m_grid.rowsOf(booking).value(0), booking.interval.start, booking.id);
    };
    const auto here = current ? placeOf(*current) : std::tuple(from.row, from.instant, QString());
    for (int row = std::get<int>(here); row >= 0 && row <= m_grid.lastRow(); row += direction) {
        QList<Booking> beyond = m_grid.bookingsIn(row, m_view.calendar().calendar());
        beyond.removeIf([&](const Booking &booking) {
            const auto place = placeOf(booking);
            return std::get<int>(place) != row || (direction > 0 ? place <= here : place >= here);
        });
        if (!beyond.isEmpty()) {
            std::ranges::sort(beyond, {}, placeOf);
            m_view.moveCursor({row, from.instant});
            return m_view.select(direction > 0 ? beyond.first() : beyond.last());
        }
    }
}

void CalendarKeys::zoom(int direction)
{
    m_view.setPeriod(m_grid.scale.zoomed(direction > 0 ? 2 : 0.5, cursor().instant));
}

void CalendarKeys::begin(const CalendarDrag &drag, Spot spot)
{
    m_view.beginDrag(drag);
    m_view.moveCursor(spot);
}

bool CalendarKeys::beginToCreate()
{
    const std::optional<CalendarDrag> drag =
        CalendarDrag::creating(cursor(), m_grid, m_view.calendar().calendar().caller);
    if (drag)
        begin(*drag, cursor());
    return drag.has_value();
}

bool CalendarKeys::hasChangeableSelection() const
{
    return m_view.selected() && m_view.selected()->interval.end > m_view.calendar().now();
}

void CalendarKeys::pressSpace()
{
    if (m_view.drag())
        m_view.drop();
    else if (hasChangeableSelection())
        pickUp(CalendarDrag::Kind::Move);
    else if (beginToCreate())
        stepInTime(1, m_grid.scale.snapStep());
    else
        m_view.toggleFold(cursor().row);
}

void CalendarKeys::pressEnter()
{
    if (m_view.drag())
        m_view.drop();
    else if (const std::optional<Booking> booking = m_view.selected() ? m_view.selected() : draftAtCursor())
        emit m_view.editRequested(*booking);
    else
        m_view.toggleFold(cursor().row);
}

} // namespace gpudesk
