#pragma once

#include "core/booking/Booking.h"

namespace gpudesk {

/// Finds our slots for the cards of another ledger of the same lab.
class SlotTranslation
{
public:
    SlotTranslation(const Lab &lab, const GpuTable &theirs, GpuTable ours);

    /// Ours, with a record of each card that only the other ledger knew.
    const GpuTable &gpus() const { return m_gpus; }
    /// Nothing for a booking on a host that the lab does not have.
    std::optional<QList<int>> slotsFor(const Booking &theirs) const;

private:
    void match(const QString &host, QList<GpuRecord> cards);

    GpuTable m_gpus;
    QHash<std::pair<QString, int>, int> m_slots;
};

} // namespace gpudesk
