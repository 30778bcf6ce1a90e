#pragma once

#include "kernels/runner/ChildProcess.h"
#include "kernels/runner/Plan.h"

#include <map>

namespace runner {

/// Carries out the steps of a plan, each in a child process, and remembers the peaks that it measures on the way.
class Bench
{
public:
    Bench(const Options &options, Attendant &attendant) : m_options(options), m_attendant(attendant) {}

    /// The step's `peak`, `result` or `skipped` message.
    std::string run(const Step &step);

private:
    Outcome measurePeaksOf(const kernels::Device &device);
    Outcome measureTask(const Step &step);
    kernels::Seconds deadlineFor(kernels::Seconds idealRunTime) const;

    const Options &m_options;
    Attendant &m_attendant;
    std::map<std::string, kernels::Peaks> m_peaks; ///< By device id.
};

} // namespace runner
