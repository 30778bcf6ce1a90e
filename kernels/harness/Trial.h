#pragma once

#include "kernels/harness/Rig.h"

namespace kernels {

/// Opened devices that work on one task at once, each on its part. Usually there is one.
using Team = std::vector<std::reference_wrapper<Backend>>;

/// A task set up on a team, ready to run any number of times.
///
/// Only the end of its process stops a kernel. So a run of a user's own that lasts over longestOwnRun raises SIGALRM.
class Trial
{
public:
    static constexpr std::chrono::seconds longestOwnRun{10};

    Trial(const Team &team, const Task &task, std::uint64_t seed);

    /// Runs into poisoned outputs and checks them.
    Verdict verify() const;
    /// One run that starts with cold caches. A team's time is the host's, until the last device has ended.
    Seconds timeKernel() const;
    /// The host's time to run and fetch the outputs.
    Seconds timeWithResult() const;
    /// The host's time to send the inputs, run, and fetch the outputs.
    Seconds timeWithTransfers() const;
    /// Runs back to back and waits. In-place inputs are not restored, so only the load means anything.
    void repeat(std::size_t runs) const;

    bool isPinned() const;

private:
    using Action = std::function<void(const Rig &)>;

    void runOnAll(const Action &action) const;
    Seconds timeOnHost(const Action &action) const;

    std::vector<Rig> m_rigs;
    bool m_usesDeviceTimer;
    std::chrono::seconds m_longestRun; ///< Zero for no limit.
};

} // namespace kernels
