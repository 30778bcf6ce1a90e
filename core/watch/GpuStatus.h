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
    Faulty,
    Unknown, ///< Never to be taken for free.
};

/// The state's name in JSON.
QString stateCode(GpuState state);
QString stateTitle(GpuState state);

/// Whether the card is busier than its processes explain.
bool hasHiddenWork(const Gpu &gpu);

/// One card now: what the calendar says of it, joined with what its host says.
struct GpuStatus
{
    GpuRecord record;
    std::optional<Gpu> reading;
    std::optional<Gpu> lastReading; ///< From the last known state, while there is no reading. It decides nothing.
    std::optional<Booking> booking;
    std::optional<Instant> nextBooking;
    GpuState state = GpuState::Unknown;
    bool isAssigned = false; ///< To the caller, by the site.

    /// What to show: the reading, or else the last one, or else nothing known.
    Gpu shown() const { return reading.value_or(lastReading.value_or(Gpu())); }
};

/// Every card of the host: those that it reports, or those on record if it reports none, and then the missing ones.
QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now);

} // namespace gpudesk
