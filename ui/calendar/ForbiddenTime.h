#pragma once

#include "core/base/Worker.h"
#include "core/booking/LiveCalendar.h"
#include "ui/calendar/CalendarDrag.h"

namespace gpudesk {

/// By GPU slot, in order.
using TimeBySlot = QHash<int, QList<Interval>>;

/// The parts of `period` that no allowed outcome of `drag` covers on `host`. It knows no rule: it tries the drag at
/// every step of every row. GPUs that the drag has nothing to do with are left out.
TimeBySlot forbiddenOn(const QString &host, const Interval &period, const CalendarDrag &drag, const CalendarGrid &grid,
                       const BookingRules &rules, Instant now);

/// Where on screen a drag may not go. That takes thousands of rulings, so a worker finds it out host by host.
class ForbiddenTime : public QObject
{
    Q_OBJECT

public:
    ForbiddenTime(const LiveCalendar &calendar, const CalendarGrid &grid);

    /// Starts afresh for that drag, or stops.
    void follow(const std::optional<CalendarDrag> &drag);
    /// Goes on to whatever has scrolled into view.
    void catchUp();
    bool isBusy() const { return m_isBusy; }

    /// Empty until it is known.
    QList<Interval> on(const QString &host, int slot) const { return m_known.value(host).time.value(slot); }

signals:
    void changed();

private:
    struct Finding
    {
        Interval period;
        Seconds step{};
        int generation = 0;
        TimeBySlot time{};
    };

    bool isKnown(const QString &host) const;
    void lookAt(const QString &host);

    const LiveCalendar &m_calendar;
    const CalendarGrid &m_grid;
    std::optional<CalendarDrag> m_drag;
    QHash<QString, Finding> m_known;
    int m_generation = 0; ///< Grows whenever what was found no longer holds.
    bool m_isBusy = false;
    Worker m_worker;
};

} // namespace gpudesk
