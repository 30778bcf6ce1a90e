#pragma once

#include "core/bench/Preflight.h"
#include "core/doctor/RoomGrid.h"

namespace gpudesk {

/// Whether a check may make the booking that a host requires.
enum class CheckBooking { Never, WhereRequired };

/// Runs the kernels on one card that seemed free: clears it as for a benchmark, and gives back what it booked for that.
class CardCheck : public QObject
{
    Q_OBJECT

public:
    /// `devices` is the runner's message of that name. `record` has what is known of the card so far.
    CardCheck(const BenchServices &services, LabHost host, GpuStatus card, QJsonObject devices, CheckBooking booking,
              CheckedCard record);
    ~CardCheck() override;

    const CheckedCard &record() const { return m_record; }
    /// Arrives once a booking that was made has been released, also after cancel().
    Reply<> outcome() const { return m_outcome.reply(); }
    void cancel();

signals:
    void changed();

private:
    void takeClearance(const Result<QList<Clearance>> &clearances);
    Reply<> tryKernel(Check check);
    void finish();

    BenchServices m_services;
    LabHost m_host;
    GpuStatus m_card;
    QJsonObject m_devices;
    CheckedCard m_record;
    std::unique_ptr<QObject> m_work = std::make_unique<QObject>(); ///< Owns and receives all that cancel() ends.
    std::optional<Booking> m_booking;
    bool m_awaitsLedger = false; ///< A booking may be on its way, and would be left behind by stopping now.
    bool m_isCancelled = false;
    Promise<> m_outcome;
};

} // namespace gpudesk
