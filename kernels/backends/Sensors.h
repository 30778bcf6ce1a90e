#pragma once

#include <cstddef>
#include <optional>

namespace kernels {

/// What a card tells about itself while it works. This base class stands for a device that tells nothing.
class Sensors
{
public:
    virtual ~Sensors() = default;

    /// Slowed by heat or by its power supply. Running at the power limit is a busy card's normal state, and is not.
    virtual bool isThrottled() const { return false; }
    /// Programs that compute on the card, besides this one.
    virtual std::optional<unsigned> otherProcesses() const { return std::nullopt; }
    virtual std::optional<std::size_t> freeBytes() const { return std::nullopt; }
    virtual std::optional<unsigned> coreClockMhz() const { return std::nullopt; }
    virtual std::optional<unsigned> memoryClockMhz() const { return std::nullopt; }
    /// A counter that only grows, in steps up to a tenth of a second apart.
    virtual std::optional<double> energyJoules() const { return std::nullopt; }
    virtual std::optional<double> powerWatts() const { return std::nullopt; }
};

} // namespace kernels
