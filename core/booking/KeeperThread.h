#pragma once

#include "core/base/Worker.h"
#include "core/booking/Bookkeeper.h"

#include <QTimer>

namespace gpudesk {

/// A Bookkeeper on a thread of its own. The file is opened when it is first needed.
class KeeperThread : public QObject
{
    Q_OBJECT

public:
    /// `open` is called on the thread, before each job until it succeeds.
    explicit KeeperThread(std::function<Result<Bookkeeper>()> open);
    ~KeeperThread() override;

    /// `job` takes the Bookkeeper and returns a Result.
    template <typename Job>
    auto run(Job job)
    {
        return m_worker.run([this, job = std::move(job)]() -> std::invoke_result_t<Job, Bookkeeper &> {
            if (const Result<> opened = openKeeper(); !opened)
                return opened.error();
            return job(*m_keeper);
        });
    }

    /// From now on, until it is gone.
    void watchFile();

signals:
    /// Another connection has written to the file.
    void changedElsewhere();

private:
    Result<> openKeeper();
    void lookForForeignChanges();

    QTimer m_lookout;
    bool m_looking = false;

    // These belong to the worker's thread.
    const std::function<Result<Bookkeeper>()> m_open;
    std::optional<Bookkeeper> m_keeper;
    qint64 m_foreignChanges = 0;

    Worker m_worker; ///< Last, so that it finishes while the rest still exists.
};

} // namespace gpudesk
