#include "kernels/backends/TeamSensors.h"

#include <algorithm>
#include <functional>

namespace kernels {
namespace {

unsigned slowerClock(unsigned a, unsigned b)
{
    return std::min(a, b);
}

} // namespace

template <typename Value, typename Combine>
std::optional<Value> TeamSensors::combined(std::optional<Value> (Sensors::*read)() const, Combine combine) const
{
    std::optional<Value> total;
    for (const auto &card : m_cards) {
        const std::optional<Value> reading = std::invoke(read, *card);
        if (!reading)
            return std::nullopt;
        total = total ? combine(*total, *reading) : *reading;
    }
    return total;
}

bool TeamSensors::isThrottled() const
{
    return std::any_of(m_cards.begin(), m_cards.end(), [](const auto &card) { return card->isThrottled(); });
}

std::optional<unsigned> TeamSensors::otherProcesses() const
{
    return combined(&Sensors::otherProcesses, std::plus<>());
}

std::optional<unsigned> TeamSensors::coreClockMhz() const
{
    return combined(&Sensors::coreClockMhz, slowerClock);
}

std::optional<unsigned> TeamSensors::memoryClockMhz() const
{
    return combined(&Sensors::memoryClockMhz, slowerClock);
}

std::optional<double> TeamSensors::energyJoules() const
{
    // Counters that step at different moments add up to one whose steps do not tell the time. Power still does.
    return m_cards.size() == 1 ? m_cards.front()->energyJoules() : std::nullopt;
}

std::optional<double> TeamSensors::powerWatts() const
{
    return combined(&Sensors::powerWatts, std::plus<>());
}

} // namespace kernels
