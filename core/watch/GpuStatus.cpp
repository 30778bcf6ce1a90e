#include "core/watch/GpuStatus.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A desktop alone loads a card by a few percent. Above this somebody computes, even if a container hides who.
constexpr double busyPercent = 25;

GpuState judge(const GpuStatus &status, const LabHost &host, const QString &login, const Person &caller)
{
    if (status.record.missing)
        return GpuState::Unknown;
    if (status.booking && status.booking->user == caller.name)
        return GpuState::Yours;

    const Gpu gpu = status.reading.value_or(Gpu());
    QList<GpuProcess> work = gpu.processes;
    work.removeIf([](const GpuProcess &process) { return process.graphicsOnly; });
    const auto isMine = [&](const GpuProcess &process) { return !login.isEmpty() && process.user == login; };
    if (!work.isEmpty())
        return !status.booking && std::ranges::all_of(work, isMine) ? GpuState::Yours : GpuState::InUse;
    if (gpu.utilizationPercent > busyPercent)
        return GpuState::InUse;
    if (status.booking)
        return GpuState::Booked;
    if (!caller.mayUse(host))
        return GpuState::Closed;
    return gpu.utilizationPercent ? GpuState::Free : GpuState::Unknown;
}

} // namespace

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
    case GpuState::Unknown:
        break;
    }
    return Tr::tr("Unknown");
}

QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now)
{
    // Matching here as the ledger will means that a reading never waits for the ledger, or lands on another's slot.
    GpuTable table = calendar.gpus;
    if (snapshot.state == HostState::Ok)
        table.set(host.name, matchCards(table.of(host.name), cardsOf(snapshot.gpus)));

    QList<GpuStatus> statuses;
    for (const GpuRecord &record : table.of(host.name)) {
        GpuStatus &status = statuses.emplaceBack();
        status.record = record;
        if (!record.missing && record.index < snapshot.gpus.size())
            status.reading = snapshot.gpus[record.index];
        for (const Booking &booking : calendar.bookings) {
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
