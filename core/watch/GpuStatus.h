#pragma once

#include "core/booking/Calendar.h"
#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

enum class GpuState {
    Free,
    Yours, ///< Booked by the caller or running their processes, and nobody else's.
    InUse,
    Booked, ///< By somebody else, and not seen in use.
    Closed,
    Unknown, ///< Never to be taken for free.
};

QString stateTitle(GpuState state);

/// Whether the card is busier than its processes explain.
bool hasHiddenWork(const Gpu &gpu);

/// One card now: what the calendar says of it, joined with what its host says.
struct GpuStatus
{
    GpuRecord record;
    std::optional<Gpu> reading;
    std::optional<Booking> booking;
    std::optional<Instant> nextBooking;
    GpuState state = GpuState::Unknown;
};

/// Every card of the host: those that it reports, or those on record if it reports none, and then the missing ones.
QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now);

} // namespace gpudesk
