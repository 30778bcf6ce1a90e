#pragma once

#include "kernels/harness/Task.h"

namespace kernels {

/// A task set up on one device: its arrays there and on the host, the inputs in both, and the launch. Whatever moves
/// data or runs only queues the work.
class Rig
{
public:
    Rig(Backend &backend, const Task &task, std::uint64_t seed);

    Backend &backend() const { return m_backend; }
    const Launch &launch() const { return m_launch; }
    HostBuffers outputs() const { return hostSides(m_outputs); }
    bool isPinned() const;

    void poisonOutputs() const;
    void sendInputs() const;
    void restoreInPlaceInputs() const;
    void fetchOutputs() const;
    /// Of the outputs as they were last fetched. A user's kernel must also have written nowhere else.
    Verdict check() const;

private:
    /// An array on the device and its copy on the host. One whose place is the host is its own copy.
    struct Mirror
    {
        Array array;
        Buffer buffer;
        HostBuffer onHost;

        bool isOnDevice() const { return array.place == Place::Device; }
    };

    static HostBuffers hostSides(const std::vector<Mirror> &mirrors);
    Mirror allocate(const Array &array) const;
    std::optional<std::string> findTrespass(const Mirror &mirror) const;

    Backend &m_backend;
    Task m_task;
    std::vector<Mirror> m_inputs;
    std::vector<Mirror> m_outputs;
    Launch m_launch;
};

} // namespace kernels
