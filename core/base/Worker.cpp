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

} // namespace gpudesk
