#include "core/base/Worker.h"

namespace gpudesk {

Worker::Worker()
{
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    QMetaObject::invokeMethod(&m_inbox, [this] { m_thread.quit(); });
    m_thread.wait();
}

void Worker::post(std::function<ReplyState::Outcome()> job, PromisedState promise)
{
    // The promise is moved out and back, so that the thread never owns its last copy.
    QMetaObject::invokeMethod(&m_inbox, [this, job = std::move(job), promise = std::move(promise)]() mutable {
        QMetaObject::invokeMethod(this, [outcome = job(), promise = std::move(promise)]() mutable {
            promise.shared()->resolve(std::move(outcome));
        });
    });
}

} // namespace gpudesk
