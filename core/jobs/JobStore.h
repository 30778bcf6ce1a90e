#pragma once

#include "core/base/Worker.h"
#include "core/jobs/Job.h"

namespace gpudesk {

/// The jobs that were started in one lab. Several programs and computers may use the file at once.
class JobStore
{
public:
    /// The file is made for the first job.
    JobStore(QString path, QString labName, const Clock &clock);

    /// The newest first.
    Reply<QList<Job>> all();
    Reply<Job> find(const QString &id);

    /// Gives it an id before it is sent, so that no job starts that could not be stored. It is not listed until its
    /// first update(), or until the program that was sending it must have died.
    Reply<Job> add(const Job &job);
    /// Applies `change` to the job as it is stored at that moment, on another thread.
    Reply<Job> update(const QString &id, const std::function<void(Job &)> &change);
    Reply<> remove(const QString &id);

private:
    template <typename Work>
    auto withFile(Work work);

    const QString m_path;
    const QString m_lab;
    const Clock &m_clock;
    Worker m_worker;
};

} // namespace gpudesk
