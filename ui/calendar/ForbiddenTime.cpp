#include "ui/calendar/ForbiddenTime.h"

#include <algorithm>

namespace gpudesk {
namespace {

QList<int> rowsWithinReach(const QString &host, const CalendarDrag &drag, const CalendarGrid &grid)
{
    if (drag.kind() != CalendarDrag::Kind::Move && host != drag.original().host)
        return {};
    const bool choosesGpus = drag.kind() == CalendarDrag::Kind::Move || drag.kind() == CalendarDrag::Kind::Create;
    return choosesGpus ? grid.gpuRowsOf(host) : grid.rowsOf(drag.original());
}

} // namespace

TimeBySlot forbiddenOn(const QString &host, const Interval &period, const CalendarDrag &drag, const CalendarGrid &grid,
                       const BookingRules &rules, Instant now)
{
    // A booking that is held outside the period may still reach into it.
    const Seconds step = grid.scale.snapStep();
    const Seconds reach = step + std::min(drag.original().interval.length(), period.length());
    const QList<int> rows = rowsWithinReach(host, drag, grid);

    TimeBySlot allowed;
    for (const int row : rows) {
        for (Instant instant = grid.scale.snap(period.start - reach); instant < period.end + reach; instant += step) {
            const Booking proposal = drag.proposalAt({row, instant}, grid, now);
            if (proposal.host != host || !rules.allows(proposal))
                continue;
            for (const int slot : proposal.gpuSlots)
                allowed[slot] << proposal.interval;
        }
    }

    TimeBySlot forbidden;
    for (const int row : rows) {
        const int slot = grid.rows()[row].gpu.slot;
        forbidden.insert(slot, gapsBetween(allowed.value(slot), period));
    }
    return forbidden;
}

ForbiddenTime::ForbiddenTime(const LiveCalendar &calendar, const CalendarGrid &grid)
    : m_calendar(calendar), m_grid(grid)
{
    connect(&calendar, &LiveCalendar::changed, this, [this] {
        ++m_generation;
        catchUp();
    });
}

void ForbiddenTime::follow(const std::optional<CalendarDrag> &drag)
{
    m_drag = drag;
    m_known.clear();
    ++m_generation;
    catchUp();
}

void ForbiddenTime::catchUp()
{
    if (!m_drag || m_isBusy)
        return;
    QStringList hosts = m_grid.visibleHosts();
    hosts.removeIf([this](const QString &host) { return isKnown(host); });
    if (!hosts.isEmpty())
        lookAt(hosts.contains(m_drag->original().host) ? m_drag->original().host : hosts.first());
}

bool ForbiddenTime::isKnown(const QString &host) const
{
    const Finding finding = m_known.value(host);
    const Interval &shown = m_grid.scale.period;
    return finding.generation == m_generation && finding.step == m_grid.scale.snapStep()
           && finding.period.start <= shown.start && shown.end <= finding.period.end;
}

void ForbiddenTime::lookAt(const QString &host)
{
    // With a margin, so that the shade is there before a scrolling view gets to it.
    const Interval &shown = m_grid.scale.period;
    const Seconds margin = shown.length() / 4;
    const Finding question{{shown.start - margin, shown.end + margin}, m_grid.scale.snapStep(), m_generation};

    const auto answer = [finding = question, host, drag = *m_drag, grid = m_grid, lab = m_calendar.lab(),
                         calendar = m_calendar.calendar(), now = m_calendar.now()]() mutable -> Result<Finding> {
        const Booking sample = drag.proposalAt({0, now}, grid, now);
        const BookingRules rules(lab, calendar, now, sample.user,
                                 sample.id.isEmpty() ? std::nullopt : std::optional(drag.original()));
        finding.time = forbiddenOn(host, finding.period, drag, grid, rules, now);
        return finding;
    };
    m_isBusy = true;
    m_worker.run(answer).then(this, [this, host](const Result<Finding> &finding) {
        m_isBusy = false;
        if (finding && finding->generation == m_generation) {
            m_known.insert(host, *finding);
            emit changed();
        }
        catchUp();
    });
}

} // namespace gpudesk

#include "moc_ForbiddenTime.cpp"
