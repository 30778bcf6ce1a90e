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
        Promise<typename std::invoke_result_t<Job>::Value> promise;
        auto reply = promise.reply();
        // The promise is moved out and back, so that the thread never owns its last copy.
        QMetaObject::invokeMethod(&m_inbox, [this, job = std::move(job), promise = std::move(promise)]() mutable {
            QMetaObject::invokeMethod(this,
                                      [result = job(), promise = std::move(promise)] { promise.resolve(result); });
        });
        return reply;
    }

private:
    QThread m_thread;
    QObject m_inbox;
};

} // namespace gpudesk
