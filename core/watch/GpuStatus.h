#pragma once

#include "core/booking/Calendar.h"
#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

enum class GpuState {
    Free,
    Yours,      ///< Booked for the caller, or running their work where no booking is asked for; and nobody else's.
    InUse,      ///< By those whom it is booked for, or by somebody who cannot be told.
    BookedIdle, ///< Booked for somebody else, and seen to be idle.
    Unbooked,   ///< Used while nobody has booked it.
    Intruded,   ///< Used by somebody whom its booking is not for.
    Overrun,    ///< Still used by somebody whose booking has ended.
    Maintenance,
    Closed,
    Faulty,
    Unknown, ///< Never to be taken for free, or for idle.
};

/// The state's name in JSON, as `detailed_state`.
QString stateCode(GpuState state);
QString stateTitle(GpuState state);

/// Whether the card is busier than its processes explain.
bool hasHiddenWork(const Gpu &gpu);
/// Its processes, without those that only draw, such as the display server.
QList<GpuProcess> workOn(const Gpu &gpu);

/// One card now: what the calendar says of it, joined with what its host says.
struct GpuStatus
{
    /// How far into the past a calendar must reach. A day after its booking, work is simply work without one.
    static constexpr Seconds longestOverrun = 24h;

    GpuRecord record;
    std::optional<Gpu> reading;
    std::optional<Gpu> lastReading; ///< From the last known state, while there is no reading. It decides nothing.
    std::optional<Booking> booking; ///< The running one. A maintenance window comes before what it lies over.
    std::optional<Instant> nextBooking;
    GpuState state = GpuState::Unknown;
    bool isAssigned = false;          ///< To the caller, by the site.
    bool hasOnlyOwnWork = false;      ///< There is work on it, and all of that is the caller's.
    QStringList unbookedUsers{};      ///< The logins that are known to compute there with no booking for it.
    std::optional<Booking> overrun{}; ///< The booking that has ended, in that state.
    QString schedulersWord{};         ///< On a cluster's node, the sentence that explains the state.

    /// What to show: the reading, or else the last one, or else nothing known.
    Gpu shown() const { return reading.value_or(lastReading.value_or(Gpu())); }
    /// Whether the host shows that somebody computes on it, whatever the calendar says.
    bool isBusy() const { return reading && (!workOn(*reading).isEmpty() || hasHiddenWork(*reading)); }
    /// Takes back what only a calendar can tell, for when none could be read.
    void doubtCalendar();

    /// `state` in JSON, which has fewer values: free, yours, in-use, booked, closed, faulty and unknown.
    QString coarseCode() const;
    /// Why it is in its state, in a sentence of plain text.
    QString explain(const QTimeZone &zone) const;
};

/// Every card of the host: those that it reports, or those on record if it reports none, and then the missing ones.
QList<GpuStatus> gpuStatuses(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now);

/// Whether the caller is a rightful user of a booking, by what the ledger or the booking's host knows of them.
bool isForCaller(const Booking &booking, const Person &caller, const HostSnapshot &snapshot);

} // namespace gpudesk
