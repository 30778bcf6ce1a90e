#pragma once

#include "core/bench/BenchRequest.h"
#include "core/bench/Devices.h"
#include "core/watch/GpuStatus.h"

namespace gpudesk {

/// What a host has said of itself before a run.
struct Site
{
    HostSnapshot snapshot;
    QList<Device> devices{}; ///< Only where Manners::needsDevices().
};

/// Whether a run may start on one host, and on what.
struct Clearance
{
    BenchTarget target; ///< With its GPUs by UUID.
    QStringList warnings{};
    std::optional<Error> obstacle{};
    std::optional<Booking> offer{}; ///< A booking that would remove the obstacle.
};

/**
 * The lab's rules for a benchmark on one host, as pure functions. In order, a run is refused as `banned` on any host of
 * the lab where the user is; as `closed` where the host is closed to the user; as `not-assigned` where the site gives
 * the user other cards; as `booked` where somebody else has one of its cards within its likely length; and as
 * `booking-required` where the host requires a booking and the user's running ones do not hold all its cards.
 *
 * A run on processors alone has no card and needs no booking: one would only keep a GPU idle.
 */
class Manners
{
public:
    /// A booking that is made for a run lasts a whole number of these, which is the calendar's finest step.
    static constexpr Seconds bookingStep = 15min;

    Manners(const Lab &lab, const Calendar &calendar, Instant now, const BenchRequest &request, BenchTarget target,
            Site site);

    /// Needs nothing of the site, so that a closed host is left alone.
    std::optional<Error> checkAccess() const;
    /// Whether judge() must know the runner's devices to tell which cards the run would use.
    bool needsDevices() const;
    Clearance judge() const;
    /// For work that must disturb nobody: refuses as judge() does, short of asking for a booking, and also as `in-use`.
    std::optional<Error> checkIdle(const GpuStatus &card) const;

private:
    using Cards = QList<GpuStatus>;

    Result<Cards> namedCards(BenchTarget &target) const;
    Result<Cards> chooseCard(BenchTarget &target) const;
    Cards cardsUnder(const Device &device) const;
    const Device *deviceOn(const GpuStatus &card) const;

    std::optional<Error> checkAssignment(const Cards &cards) const;
    const Booking *rivalFor(const GpuStatus &card) const;
    bool isMine(const GpuStatus &card) const;
    QString describeRival(const GpuStatus &card) const;
    Error refuseAsBooked(const Cards &cards, const QString &advice) const;
    std::optional<Booking> missingBooking(const Cards &cards) const;
    QStringList warningsFor(const Cards &cards) const;
    QString describeLoad(const GpuStatus &card) const;

    const Lab &m_lab;
    const Calendar &m_calendar;
    const BenchRequest &m_request;
    Interval m_run; ///< As it is likely to be.
    BenchTarget m_target;
    Site m_site;
    Cards m_cards; ///< All that the host has.
};

} // namespace gpudesk
