#pragma once

#include "kernels/backends/Sensors.h"

#include <memory>
#include <vector>

namespace kernels {

/// The sensors of cards that work at once, read as one: amounts add up, and the slowest clock counts.
class TeamSensors final : public Sensors
{
public:
    explicit TeamSensors(std::vector<std::unique_ptr<Sensors>> cards) : m_cards(std::move(cards)) {}

    bool isThrottled() const override;
    std::optional<unsigned> otherProcesses() const override;
    std::optional<unsigned> coreClockMhz() const override;
    std::optional<unsigned> memoryClockMhz() const override;
    std::optional<double> energyJoules() const override;
    std::optional<double> powerWatts() const override;

private:
    /// Unknown if any card's reading is.
    template <typename Value, typename Combine>
    std::optional<Value> combined(std::optional<Value> (Sensors::*read)() const, Combine combine) const;

    std::vector<std::unique_ptr<Sensors>> m_cards;
};

} // namespace kernels
