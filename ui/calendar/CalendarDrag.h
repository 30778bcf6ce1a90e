#pragma once

#include "ui/calendar/CalendarGrid.h"

namespace gpudesk {

/// What a drag means: the booking that it would make, wherever the pointer or the cursor has got to. It knows no rule.
class CalendarDrag
{
public:
    enum class Kind {
        Create,
        Place, ///< Of GPUs that come from a list. It chooses only their time.
        Move,
        ResizeStart,
        ResizeEnd,
    };

    CalendarDrag(Kind kind, Booking original, Spot pressed, const CalendarGrid &grid);

    /// What pressing at `point` would take hold of, if anything. A booking that has ended by `now` is not in the way.
    static std::optional<CalendarDrag> at(QPointF point, const CalendarGrid &grid, const Calendar &calendar,
                                          Instant now);
    /// Of a new booking, from a GPU's row.
    static std::optional<CalendarDrag> creating(Spot spot, const CalendarGrid &grid, const Person &caller);
    /// The move of a copy, which is `user`'s, in place of the original.
    CalendarDrag copiedBy(const QString &user) const;

    Kind kind() const { return m_kind; }
    bool isCopy() const { return !m_copier.isEmpty(); }
    /// For Create it has only its holder and host, and for Place its GPUs too.
    const Booking &original() const { return m_original; }
    Booking proposalAt(Spot spot, const CalendarGrid &grid, Instant now) const;
    bool isWhereItBegan(const Booking &proposal) const;

private:
    Booking created(Spot spot, const CalendarGrid &grid) const;
    Booking moved(Spot spot, const CalendarGrid &grid) const;
    Instant dragged(Instant edge, Spot spot, const TimeScale &scale) const;

    Kind m_kind;
    Booking m_original;
    QString m_copier;
    Instant m_pressedAt;
    qsizetype m_pressedGpu; ///< Counted from the host's first row, as rows may come and go during a drag.
};

} // namespace gpudesk
