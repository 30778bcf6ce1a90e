#include "core/watch/GpuStatus.h"

#include "core/inventory/Health.h"
#include "core/watch/NodeCards.h"
#include "core/watch/Ownership.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Fills in a status that has its record and readings.
class CardJudge
{
public:
    CardJudge(GpuStatus &status, const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar,
              Instant now)
        : m_status(status), m_host(host), m_snapshot(snapshot), m_calendar(calendar), m_now(now),
          m_gpu(status.reading.value_or(Gpu())), m_work(workOn(m_gpu))
    {}

    void judge()
    {
        readCalendar();
        findUnbookedUsers();
        m_status.hasOnlyOwnWork =
            !m_work.isEmpty() && std::ranges::all_of(m_work, [this](const GpuProcess &each) { return isOwn(each); });
        m_status.state = state();
        if (m_snapshot.scheduler && m_status.reading && m_status.state != GpuState::Faulty)
            judgeNodeCard(m_status, m_host, m_snapshot, m_calendar, m_now);
    }

private:
    void readCalendar()
    {
        for (const Booking &booking : m_calendar.bookings.on(m_host.name)) {
            if (!booking.gpuSlots.contains(m_status.record.slot))
                continue;
            const bool isMaintenance = booking.kind == Booking::Kind::Maintenance;
            if (booking.interval.start > m_now) {
                m_status.nextBooking = booking.interval.start;
                break;
            }
            if (booking.interval.contains(m_now) && (isMaintenance || !m_status.booking))
                m_status.booking = booking;
            else if (!isMaintenance && booking.interval.end <= m_now
                     && m_now - booking.interval.end < GpuStatus::longestOverrun)
                m_ended.prepend(&booking);
        }
    }

    /// Those who overrun are named alone, as the sentence about them would wrong the others.
    void findUnbookedUsers()
    {
        QStringList strangers;
        QStringList late;
        for (const GpuProcess &process : m_work) {
            if (!hasKnownOwner(process) || (m_status.booking && mayBeFor(*m_status.booking, process)))
                continue;
            strangers << process.user;
            const Booking *ended = overrunBy(process);
            if (ended && !m_status.overrun)
                m_status.overrun = *ended;
            if (ended && ended->id == m_status.overrun->id)
                late << process.user;
        }
        m_status.unbookedUsers = late.isEmpty() ? strangers : late;
        m_status.unbookedUsers.removeDuplicates();
    }

    GpuState state() const
    {
        const std::optional<Booking> &booking = m_status.booking;
        if (m_status.record.missing)
            return GpuState::Unknown;
        if (booking && booking->kind == Booking::Kind::Maintenance)
            return GpuState::Maintenance;
        if (isFaulty(m_gpu))
            return GpuState::Faulty;
        if (m_status.overrun)
            return GpuState::Overrun;
        return booking ? stateUnder(*booking) : stateWithoutBooking();
    }

    GpuState stateUnder(const Booking &booking) const
    {
        if (!m_status.unbookedUsers.isEmpty())
            return GpuState::Intruded;
        const auto isAnothers = [this](const GpuProcess &each) { return !each.user.isEmpty() && !isOwn(each); };
        if (isForCaller(booking, m_calendar.caller, m_snapshot))
            return std::ranges::any_of(m_work, isAnothers) ? GpuState::InUse : GpuState::Yours;
        if (m_status.isBusy())
            return GpuState::InUse;
        return m_gpu.utilizationPercent ? GpuState::BookedIdle : GpuState::Unknown;
    }

    GpuState stateWithoutBooking() const
    {
        const bool asksForBookings =
            m_host.booking == BookingPolicy::Required || m_host.booking == BookingPolicy::Recommended;
        if (!m_work.isEmpty())
            return m_status.hasOnlyOwnWork && !asksForBookings ? GpuState::Yours : GpuState::Unbooked;
        if (hasHiddenWork(m_gpu))
            return GpuState::InUse;
        if (!m_calendar.caller.mayUse(m_host))
            return GpuState::Closed;
        return m_gpu.utilizationPercent ? GpuState::Free : GpuState::Unknown;
    }

    bool isOwn(const GpuProcess &process) const
    {
        return !process.user.isEmpty()
               && (process.user == m_snapshot.login || m_calendar.caller.otherLogins.contains(process.user));
    }

    QString personBehind(const QString &login) const
    {
        const auto found = std::ranges::find_if(m_calendar.holders,
                                                [&](const Person &each) { return each.otherLogins.contains(login); });
        return found == m_calendar.holders.end() ? login : found->name;
    }

    bool isFor(const Booking &booking, const GpuProcess &process) const
    {
        const QStringList groups = m_snapshot.groups.value(process.user);
        return booking.isFor(process.user, groups) || booking.isFor(personBehind(process.user), groups)
               || (isOwn(process) && isForCaller(booking, m_calendar.caller, m_snapshot));
    }

    /// Somebody whose groups the host could not tell may well be a student.
    bool mayBeFor(const Booking &booking, const GpuProcess &process) const
    {
        return isFor(booking, process)
               || (!booking.studentGroup.isEmpty() && !m_snapshot.groups.contains(process.user));
    }

    const Booking *overrunBy(const GpuProcess &process) const
    {
        const auto found = std::ranges::find_if(m_ended, [&](const Booking *booking) {
            return isFor(*booking, process) && mayCarryOnFrom(booking->interval.end, process, m_now);
        });
        return found == m_ended.end() ? nullptr : *found;
    }

    GpuStatus &m_status;
    const LabHost &m_host;
    const HostSnapshot &m_snapshot;
    const Calendar &m_calendar;
    const Instant m_now;
    const Gpu m_gpu;
    const QList<GpuProcess> m_work;
    QList<const Booking *> m_ended; ///< The latest first.
};

} // namespace

/// A container can hide its processes. A desktop alone takes a few percent of a card, so a quarter is somebody's work.
bool hasHiddenWork(const Gpu &gpu)
{
    double unexplainedMib = gpu.memoryUsedMib.value_or(0);
    for (const GpuProcess &process : gpu.processes)
        unexplainedMib -= process.memoryMib.value_or(0);
    return gpu.utilizationPercent > 25.0 || (gpu.memoryTotalMib && unexplainedMib > *gpu.memoryTotalMib / 4);
}

QList<GpuProcess> workOn(const Gpu &gpu)
{
    QList<GpuProcess> work = gpu.processes;
    work.removeIf([](const GpuProcess &process) { return process.graphicsOnly; });
    return work;
}

void GpuStatus::doubtCalendar()
{
    unbookedUsers.clear();
    if (state == GpuState::Free)
        state = GpuState::Unknown;
    else if (state == GpuState::Unbooked)
        state = hasOnlyOwnWork ? GpuState::Yours : GpuState::InUse;
    else if (state == GpuState::Intruded || state == GpuState::Overrun)
        state = GpuState::InUse;
    overrun.reset();
}

QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now)
{
    // Matching here as the ledger will means that a reading never waits for the ledger, or lands on another's slot.
    QList<GpuRecord> records = calendar.gpus.of(host.name);
    const HostSnapshot &latest = snapshot.latest();
    if (latest.state == HostState::Ok)
        records = matchCards(records, cardsOf(latest.gpus));
    GpuTable table; // For its order.
    table.set(host.name, records);
    const QList<int> assigned = latest.assignment.value_or(Assignment()).gpus.value_or(QList<int>());

    QList<GpuStatus> statuses;
    for (const GpuRecord &record : table.of(host.name)) {
        GpuStatus &status = statuses.emplaceBack();
        status.record = record;
        if (!record.missing && record.index < latest.gpus.size()) {
            (snapshot.lastKnown ? status.lastReading : status.reading) = latest.gpus[record.index];
            status.isAssigned = assigned.contains(record.index);
        }
        CardJudge(status, host, snapshot, calendar, now).judge();
        if (calendar.outdatedSince)
            status.doubtCalendar();
    }
    return statuses;
}

bool isForCaller(const Booking &booking, const Person &caller, const HostSnapshot &snapshot)
{
    return booking.isFor(caller.name, caller.groups + snapshot.groups.value(snapshot.login))
           || booking.students.contains(snapshot.login);
}

} // namespace gpudesk
