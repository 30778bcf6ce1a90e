#pragma once

#include "core/booking/Calendar.h"
#include "ui/calendar/CalendarGrid.h"

namespace gpudesk {

/// What a drag means: the booking that it would make, wherever the pointer has got to. It knows no rule.
class CalendarDrag
{
public:
    enum class Kind { Create, Move, ResizeStart, ResizeEnd };

    /// What pressing at `point` would take hold of, if anything. A booking that has ended by `now` is not in the way.
    static std::optional<CalendarDrag> at(QPointF point, const CalendarGrid &grid, const Calendar &calendar,
                                          Instant now);

    Kind kind() const { return m_kind; }
    /// For Create, it has only its holder and host.
    const Booking &original() const { return m_original; }
    Booking proposalAt(QPointF point, const CalendarGrid &grid, Instant now) const;

private:
    CalendarDrag(Kind kind, Booking original, QPointF point, const CalendarGrid &grid);

    Booking created(QPointF point, const CalendarGrid &grid) const;
    Booking moved(QPointF point, const CalendarGrid &grid) const;
    Instant dragged(Instant edge, QPointF point, const TimeScale &scale) const;

    Kind m_kind;
    Booking m_original;
    // Neither is in pixels, as the view may scroll and rows may come and go during a drag.
    Instant m_pressedAt;
    qsizetype m_pressedGpu; ///< Counted from the host's first row.
};

} // namespace gpudesk
