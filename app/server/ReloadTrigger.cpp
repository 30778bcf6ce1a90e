#include "app/server/ReloadTrigger.h"

#include "core/base/Time.h"

#include <QFile>

#include <sys/eventfd.h>
#include <sys/stat.h>

#include <csignal>

namespace gpudesk {
namespace {

int hangupEvent = -1; // Never closed: a handler may be running on any thread.

} // namespace

ReloadTrigger::ReloadTrigger(QString path)
    : m_path(std::move(path)), m_loaded(stamp()), m_seen(m_loaded),
      m_hangups(hangupEvent = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), QSocketNotifier::Read)
{
    connect(&m_hangups, &QSocketNotifier::activated, this, [this] {
        eventfd_t count = 0;
        eventfd_read(hangupEvent, &count);
        m_loaded = stamp();
        emit triggered();
    });
    std::signal(SIGHUP, [](int) { eventfd_write(hangupEvent, 1); });
    m_polling.callOnTimeout(this, &ReloadTrigger::poll);
    m_polling.start(500ms);
}

QList<qint64> ReloadTrigger::stamp() const
{
    struct stat status = {};
    if (stat(QFile::encodeName(m_path).constData(), &status) != 0)
        return {};
    return {qint64(status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

void ReloadTrigger::poll()
{
    const QList<qint64> before = std::exchange(m_seen, stamp());
    if (m_seen == before && std::exchange(m_loaded, m_seen) != m_seen)
        emit triggered();
}

} // namespace gpudesk

#include "moc_ReloadTrigger.cpp"
