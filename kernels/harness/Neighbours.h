#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Sensors.h"
#include "kernels/backends/Stopwatch.h"

namespace kernels {

/// What other programs did to the machine during a measurement.
struct OthersLoad
{
    Seconds elapsed{};
    Seconds processorTime{}; ///< Summed over the processors that we may use.
    std::size_t processors = 1;
    unsigned processesOnCard = 0;

    /// A sentence, if that was enough to have changed the result.
    std::optional<std::string> disturbance() const;
};

/// Watches other programs from its construction on.
class Neighbours
{
public:
    explicit Neighbours(const Sensors &sensors);

    OthersLoad load() const;

private:
    const Sensors &m_sensors;
    unsigned m_processesAtStart;
    Seconds m_processorTimeAtStart;
    Stopwatch m_stopwatch;
};

} // namespace kernels
