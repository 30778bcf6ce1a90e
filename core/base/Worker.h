#pragma once

#include "core/base/Reply.h"

#include <QThread>

namespace gpudesk {

/// A thread for work that blocks. Jobs run one at a time, in order, and all are finished before the worker is gone.
class Worker : public QObject
{
public:
    Worker();
    ~Worker() override;

    /// Runs `job`, which returns a Result, on the thread. The reply belongs to the caller's thread.
    template <typename Job>
    auto run(Job job)
    {
        using Value = typename std::invoke_result_t<Job>::Value;
        const Promise<Value> promise;
        post([job = std::move(job)]() mutable { return Reply<Value>::outcomeOf(job()); }, promise.m_state);
        return promise.reply();
    }

private:
    void post(std::function<ReplyState::Outcome()> job, PromisedState promise);

    QThread m_thread;
    QObject m_inbox;
};

} // namespace gpudesk
