#include "kernels/backends/cpu/ThreadPool.h"

#include "kernels/backends/Stopwatch.h"

namespace kernels {

ThreadPool::ThreadPool(int threads)
{
    try {
        for (int i = 1; i < threads; ++i)
            m_workers.emplace_back([this] { serve(); });
    } catch (...) {
        stop();
        throw;
    }
}

ThreadPool::~ThreadPool()
{
    stop();
}

template <typename Condition>
void ThreadPool::waitUntil(Condition condition)
{
    // Waking a sleeping thread takes longer than a small kernel does, so stay awake between loops that follow closely.
    // Yielding leaves the processor to a library's own threads.
    constexpr std::chrono::microseconds stayAwake(500);
    for (const Stopwatch waiting; waiting.elapsed() < stayAwake; std::this_thread::yield()) {
        if (condition())
            return;
    }
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, condition);
}

void ThreadPool::forEach(std::size_t count, const Task &task)
{
    m_task = &task;
    m_count = count;
    m_next = 0;
    m_open = true;
    ++m_round;
    announce();
    runTasks();
    // Only those who took part are waited for. On a loaded host a worker can be milliseconds late, and waiting for it
    // would make a small loop look hundreds of times slower than it is.
    m_open = false;
    waitUntil([this] { return m_busyWorkers == 0; });
}

void ThreadPool::serve()
{
    for (std::size_t seen = 0;;) {
        waitUntil([this, seen] { return m_round != seen; });
        seen = m_round;
        if (m_stopping)
            return;
        ++m_busyWorkers; // Before looking: either the caller sees this, or we see that the loop is over.
        if (m_open)
            runTasks();
        if (--m_busyWorkers == 0)
            announce();
    }
}

void ThreadPool::runTasks()
{
    for (std::size_t index = m_next++; index < m_count; index = m_next++)
        (*m_task)(index);
}

void ThreadPool::stop()
{
    m_stopping = true;
    ++m_round;
    announce();
    for (std::thread &worker : m_workers)
        worker.join();
}

void ThreadPool::announce()
{
    // With the lock held, no thread is between testing its condition and falling asleep.
    const std::lock_guard lock(m_mutex);
    m_changed.notify_all();
}

} // namespace kernels
