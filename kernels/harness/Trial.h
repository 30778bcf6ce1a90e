#pragma once

#include "kernels/harness/Workload.h"

namespace kernels {

/// One version set up on one device with the inputs of one problem, ready to run any number of times.
class Trial
{
public:
    Trial(Backend &backend, const Workload &workload, const Version &version, const Problem &problem,
          std::uint64_t seed);

    /// Runs into poisoned outputs and checks them.
    Verdict verify();
    /// The device's time for one run that starts with cold caches.
    Seconds timeKernel();
    /// The host's time to send the inputs, run, and fetch the outputs.
    Seconds timeWithTransfers();
    /// Runs back to back and waits. In-place inputs are not restored, so only the load means anything.
    void repeat(std::size_t runs);

    bool isPinned() const;

private:
    /// An array on the device and its copy on the host.
    struct Mirror
    {
        Role role;
        Buffer onDevice;
        HostBuffer onHost;
    };

    static HostBuffers hostSides(const std::vector<Mirror> &mirrors);
    void runWithTransfers();

    Backend &m_backend;
    const Workload &m_workload;
    Problem m_problem;
    std::vector<Mirror> m_inputs;
    std::vector<Mirror> m_outputs;
    Launch m_launch;
};

} // namespace kernels
