#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Stopwatch.h"

namespace runner {

/// The program that started the runner, and shows with a heartbeat that it still listens. A command started over SSH
/// without a terminal gets no signal when the connection drops, and would hold the card to the end of the run.
class Attendant
{
public:
    /// Nobody attends, so nobody can leave.
    Attendant() = default;
    Attendant(int descriptor, kernels::Seconds patience) : m_descriptor(descriptor), m_patience(patience) {}

    /// Becomes readable when there is something for check() to see. Negative if nobody attends.
    int descriptor() const { return m_descriptor; }

    /// Takes in any heartbeats without waiting. Throws Refusal if the input has closed or been silent for too long.
    void check();

private:
    int m_descriptor = -1;
    kernels::Seconds m_patience{};
    kernels::Stopwatch m_silence;
};

} // namespace runner
