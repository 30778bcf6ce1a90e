#include "core/booking/KeeperThread.h"

namespace gpudesk {

KeeperThread::KeeperThread(std::function<Result<Bookkeeper>()> open) : m_open(std::move(open))
{
    // Commands in a terminal write to the same file, and file watchers miss changes on NFS.
    m_lookout.setInterval(1s);
    connect(&m_lookout, &QTimer::timeout, this, &KeeperThread::lookForForeignChanges);
}

KeeperThread::~KeeperThread()
{
    m_worker.run([this]() -> Result<> {
        m_keeper.reset();
        return Done();
    });
}

void KeeperThread::watchFile()
{
    if (!m_lookout.isActive())
        m_lookout.start();
}

Result<> KeeperThread::openKeeper()
{
    if (m_keeper)
        return Done();
    Result<Bookkeeper> keeper = m_open();
    const Result<qint64> changes = keeper ? keeper->file().foreignChangeCount() : keeper.error();
    if (!changes)
        return changes.error();
    m_foreignChanges = *changes;
    m_keeper.emplace(std::move(*keeper));
    return Done();
}

void KeeperThread::lookForForeignChanges()
{
    if (std::exchange(m_looking, true))
        return;
    run([this](Bookkeeper &keeper) -> Result<bool> {
        const Result<qint64> changes = keeper.file().foreignChangeCount();
        return changes && std::exchange(m_foreignChanges, *changes) != *changes;
    }).then(this, [this](const Result<bool> &differs) {
        m_looking = false;
        if (differs && *differs)
            emit changedElsewhere();
    });
}

} // namespace gpudesk

#include "moc_KeeperThread.cpp"
