#pragma once

#include "core/lab/WatchSettings.h"
#include "core/oversight/Sighting.h"

namespace gpudesk {

/// What one reading says of one card, without regard to bookings.
struct CardUse
{
    enum class State { Unknown, Idle, Busy };

    struct Work
    {
        Occupant occupant;
        GpuProcess process; ///< Empty where the card is busy but lists no process.
    };

    int slot = 0;
    int index = 0;
    State state = State::Unknown;
    std::optional<int> percent{};
    QList<Work> work{}; ///< Without the desktop's and what the lab ignores, so a busy card may have none.

    /// The cards of a snapshot that is Ok, in the slots that the ledger will give them.
    static QList<CardUse> allIn(const HostSnapshot &snapshot, const GpuTable &gpus, const Lab &lab,
                                const WatchSettings &settings);

    /// Each person once.
    QList<Occupant> occupants() const;
};

} // namespace gpudesk
