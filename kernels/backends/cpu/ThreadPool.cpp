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
    m_busyWorkers = m_workers.size();
    ++m_round;
    announce();
    runTasks();
    waitUntil([this] { return m_busyWorkers == 0; });
}

void ThreadPool::serve()
{
    for (std::size_t round = 1;; ++round) {
        waitUntil([this, round] { return m_round == round; });
        if (!m_task)
            return;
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
    m_task = nullptr;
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
