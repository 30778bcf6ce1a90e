#include "kernels/runner/Attendant.h"

#include "kernels/backends/Text.h"
#include "kernels/runner/Refusal.h"

#include <poll.h>
#include <unistd.h>

namespace runner {

void Attendant::check()
{
    if (m_descriptor < 0)
        return;
    if (pollfd input{m_descriptor, POLLIN, 0}; poll(&input, 1, 0) > 0) {
        std::array<char, 256> heartbeats;
        if (read(m_descriptor, heartbeats.data(), heartbeats.size()) <= 0)
            throw Refusal("abandoned", "Standard input has closed.");
        m_silence = {};
    }
    if (m_silence.elapsed() > m_patience)
        throw Refusal("abandoned", kernels::text("No heartbeat came for ", m_patience.count(), " s."));
}

} // namespace runner
