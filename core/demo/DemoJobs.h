#pragma once

#include "core/jobs/JobStore.h"
#include "core/jobs/Launcher.h"

namespace gpudesk {

/// Stores invented jobs that fit demoBookings().
void addDemoJobs(JobStore &store, Instant now);

/// Shows the scripts that `real` writes, and only pretends to run them.
class DemoLauncher final : public Launcher
{
public:
    DemoLauncher(std::unique_ptr<Launcher> real, const Clock &clock);

    Result<QString> scriptFor(const JobRequest &request) const override { return m_real->scriptFor(request); }
    Reply<Job> start(const Job &job) override;
    Reply<QList<JobStatus>> statuses(const QList<Job> &jobs) override;
    Reply<FilePiece> read(const Job &job, const QString &file, qint64 offset) override;
    Reply<> stop(const Job &job) override;
    Reply<> reclaim(const Job &job) override { return job.claim ? Done() : stop(job); }
    Result<QStringList> terminalCommand(const Job &job) const override;

private:
    JobStatus statusOf(const Job &job) const;

    std::unique_ptr<Launcher> m_real;
    const Clock &m_clock;
    QHash<QString, Instant> m_stopped; ///< By key.
};

} // namespace gpudesk
