#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kernels {

/// Threads that outlive a loop, so that starting them is no part of its time. The caller's thread is one of them.
class ThreadPool
{
public:
    using Task = std::function<void(std::size_t index)>;

    explicit ThreadPool(int threads);
    ~ThreadPool();

    /// Runs task(0) to task(count - 1), each on whichever thread is free, and waits for all. Tasks do not throw.
    void forEach(std::size_t count, const Task &task);

private:
    void serve();
    void runTasks();
    void stop();
    void announce();
    template <typename Condition>
    void waitUntil(Condition condition);

    const Task *m_task = nullptr;
    std::size_t m_count = 0;
    std::atomic<std::size_t> m_next = 0;
    std::atomic<std::size_t> m_round = 0;
    std::atomic<std::size_t> m_busyWorkers = 0;
    std::atomic<bool> m_open = false; ///< Whether a worker may still join the loop.
    std::atomic<bool> m_stopping = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::thread> m_workers;
};

} // namespace kernels
