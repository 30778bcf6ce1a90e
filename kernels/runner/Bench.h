#pragma once

#include "kernels/harness/Trial.h"
#include "kernels/runner/ChildProcess.h"
#include "kernels/runner/Plan.h"

#include <map>

namespace runner {

/// Carries out the steps of a plan in a child process, and remembers the peaks that it measures on the way.
///
/// Opening a device and its compiler takes longer than a quick step does, so one child serves until something goes
/// wrong in it, or a user's kernel has had the chance to damage it.
class Bench
{
public:
    Bench(const std::vector<Step> &steps, const Options &options, Attendant &attendant)
        : m_steps(steps), m_options(options), m_attendant(attendant)
    {}

    /// The step's `peak`, `result` or `skipped` message.
    std::string run(std::size_t index);

private:
    Outcome delegate(std::size_t index);
    kernels::Peaks peaksOf(const Step &step);
    kernels::Seconds deadlineFor(const Step &step);

    // In the child.
    std::string carryOut(const Step &step);
    kernels::Team open(const Step &step);

    const std::vector<Step> &m_steps;
    const Options &m_options;
    Attendant &m_attendant;
    std::optional<ChildProcess> m_child;
    std::map<std::string, kernels::Peaks> m_peaks;                       ///< By device id.
    std::map<std::string, std::unique_ptr<kernels::Backend>> m_backends; ///< Likewise; only the child has any.
};

} // namespace runner
