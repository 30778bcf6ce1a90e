#pragma once

#include "core/jobs/JobStore.h"
#include "core/jobs/Launcher.h"
#include "core/jobs/Placement.h"

#include <map>

namespace gpudesk {

struct JobList
{
    QList<Job> jobs{};               ///< The newest first.
    QMap<QString, QString> silent{}; ///< Why a host has not told how its jobs stand. They are as last seen.
};

/// The user's jobs in one lab, over all launchers. The commands and the window both go through it.
class JobDesk : public QObject
{
    Q_OBJECT

public:
    using MakeLauncher = std::function<std::unique_ptr<Launcher>(const LabHost &)>;

    JobDesk(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts, const QString &storePath,
            MakeLauncher makeLauncher);

    JobStore &store() { return m_store; }
    Placement &placement() { return m_placement; }

    /// What start() would send, for a request that names its host. Contacts nothing.
    Result<QString> scriptFor(const JobRequest &request);
    Reply<Job> start(const JobRequest &request);
    /// Replies with the job as it stands afterwards.
    Reply<Job> stop(const Job &job);
    /// Takes a job off the list, unless it may still run. Its files stay on the host.
    Reply<> remove(const Job &job);

    /// Asks each host about those of its jobs that are not over, and stores the answers.
    Reply<JobList> refreshAll();
    Reply<Job> refresh(const Job &job);
    /// As Launcher's.
    Reply<FilePiece> read(const Job &job, const QString &file, qint64 offset);
    Result<QStringList> terminalCommand(const Job &job);

    /// Gives a waiting job the GPUs, time and host of `placed`, or withdraws it for a reason. One that has started
    /// meanwhile is left alone. Both reply with the job as it stands afterwards.
    Reply<Job> move(const Job &job, const Job &placed);
    Reply<Job> withdraw(const Job &job, const QString &reason);

signals:
    /// Something that this desk has done or learnt has changed the store.
    void changed();

private:
    Result<Launcher *> launcherFor(const JobRequest &request);
    Result<Launcher *> contact(const JobRequest &request);
    Reply<Job> send(const Job &job);
    Reply<Job> sendAgain(const Job &withdrawn, const Job &placed);
    Reply<QList<Job>> refreshTogether(const QList<Job> &jobs);
    Reply<Job> reclaim(const Job &job, const std::optional<GpuClaim> &claim);
    Reply<Job> update(const Job &job, const std::function<void(Job &)> &change);

    const Lab &m_lab;
    const Clock &m_clock;
    HostSource &m_hosts;
    JobStore m_store;
    Placement m_placement;
    MakeLauncher m_makeLauncher;
    std::map<std::pair<QString, QString>, std::unique_ptr<Launcher>> m_launchers; ///< By host and environment.
};

} // namespace gpudesk
