#include "core/watch/GpuStatus.h"

#include "core/base/Tr.h"
#include "core/inventory/Health.h"

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

GpuState judge(const GpuStatus &status, const LabHost &host, const QString &login, const Person &caller)
{
    if (status.record.missing)
        return GpuState::Unknown;

    const Gpu gpu = status.reading.value_or(Gpu());
    if (isFaulty(gpu))
        return GpuState::Faulty;
    QList<GpuProcess> work = gpu.processes;
    work.removeIf([](const GpuProcess &process) { return process.graphicsOnly; });
    const auto isMine = [&](const GpuProcess &process) { return !login.isEmpty() && process.user == login; };
    const auto isAnothers = [&](const GpuProcess &process) { return !process.user.isEmpty() && process.user != login; };
    if (status.booking && status.booking->user == caller.name)
        return std::ranges::any_of(work, isAnothers) ? GpuState::InUse : GpuState::Yours;
    if (!work.isEmpty())
        return !status.booking && std::ranges::all_of(work, isMine) ? GpuState::Yours : GpuState::InUse;
    if (hasHiddenWork(gpu))
        return GpuState::InUse;
    if (status.booking)
        return GpuState::Booked;
    if (!caller.mayUse(host))
        return GpuState::Closed;
    return gpu.utilizationPercent ? GpuState::Free : GpuState::Unknown;
}

} // namespace

/// A container can hide its processes. A desktop alone takes a few percent of a card, so a quarter is somebody's work.
bool hasHiddenWork(const Gpu &gpu)
{
    double unexplainedMib = gpu.memoryUsedMib.value_or(0);
    for (const GpuProcess &process : gpu.processes)
        unexplainedMib -= process.memoryMib.value_or(0);
    return gpu.utilizationPercent > 25.0 || (gpu.memoryTotalMib && unexplainedMib > *gpu.memoryTotalMib / 4);
}

QString stateCode(GpuState state)
{
    return std::array{"free", "yours", "in-use", "booked", "closed", "faulty", "unknown"}.at(
        static_cast<size_t>(state));
}

QString stateTitle(GpuState state)
{
    switch (state) {
    case GpuState::Free:
        return Tr::tr("Free");
    case GpuState::Yours:
        return Tr::tr("Yours");
    case GpuState::InUse:
        return Tr::tr("In use");
    case GpuState::Booked:
        return Tr::tr("Booked");
    case GpuState::Closed:
        return Tr::tr("Closed");
    case GpuState::Faulty:
        return Tr::tr("Faulty");
    case GpuState::Unknown:
        break;
    }
    return Tr::tr("Unknown");
}

QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now)
{
    // Matching here as the ledger will means that a reading never waits for the ledger, or lands on another's slot.
    GpuTable table = calendar.gpus;
    const HostSnapshot &latest = snapshot.latest();
    if (latest.state == HostState::Ok)
        table.set(host.name, matchCards(table.of(host.name), cardsOf(latest.gpus)));
    const QList<int> assigned = latest.assignment.value_or(Assignment()).gpus.value_or(QList<int>());

    QList<GpuStatus> statuses;
    for (const GpuRecord &record : table.of(host.name)) {
        GpuStatus &status = statuses.emplaceBack();
        status.record = record;
        if (!record.missing && record.index < latest.gpus.size()) {
            (snapshot.lastKnown ? status.lastReading : status.reading) = latest.gpus[record.index];
            status.isAssigned = assigned.contains(record.index);
        }
        for (const Booking &booking : calendar.bookings.on(host.name)) {
            if (!booking.holds(host.name, record.slot))
                continue;
            if (booking.interval.contains(now))
                status.booking = booking;
            else if (booking.interval.start > now && !status.nextBooking)
                status.nextBooking = booking.interval.start;
        }
        status.state = judge(status, host, snapshot.login, calendar.caller);
    }
    return statuses;
}

} // namespace gpudesk
