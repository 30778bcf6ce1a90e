#include "core/watchman/Chore.h"

namespace gpudesk {

Reply<> Chore::run()
{
    if (!m_next)
        m_next.emplace();
    Reply<> reply = m_next->reply();
    if (!m_isRunning)
        start();
    return reply;
}

void Chore::start()
{
    m_isRunning = true;
    const Promise<> promise = *std::exchange(m_next, std::nullopt);
    m_work().then(this, [this, promise](const Result<> &outcome) {
        promise.resolve(outcome);
        m_isRunning = false;
        if (m_next)
            start();
    });
}

} // namespace gpudesk
