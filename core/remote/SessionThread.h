#pragma once

#include <QtGlobal>

#include <future>
#include <thread>

namespace gpudesk {

/**
 * A thread that is joined if it ends within a moment, and left behind otherwise. Only a hung `ssh -G` or file system
 * can keep one that has been told to stop. Its job must therefore own all that it touches.
 */
class SessionThread
{
public:
    explicit SessionThread(std::function<void()> job)
    {
        std::packaged_task<void()> task([job = std::move(job)]() mutable { std::exchange(job, {})(); });
        m_done = task.get_future();
        m_thread = std::thread(std::move(task));
    }

    ~SessionThread()
    {
        if (m_done.wait_for(std::chrono::milliseconds(500)) == std::future_status::ready)
            m_thread.join();
        else
            m_thread.detach();
    }

    Q_DISABLE_COPY_MOVE(SessionThread)

private:
    std::future<void> m_done;
    std::thread m_thread;
};

} // namespace gpudesk
