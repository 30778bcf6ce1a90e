#include "core/jobs/JobDesk.h"

#include "core/base/SharedHome.h"

namespace gpudesk {

JobDesk::JobDesk(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts, const QString &storePath,
                 MakeLauncher makeLauncher)
    : m_lab(lab), m_clock(clock), m_hosts(hosts), m_store(storePath, lab.name, clock),
      m_placement(lab, clock, ledger, hosts), m_makeLauncher(std::move(makeLauncher))
{}

Result<QString> JobDesk::scriptFor(const JobRequest &request)
{
    const Result<JobRequest> checked = request.checked();
    const Result<Launcher *> launcher = checked ? launcherFor(*checked) : checked.error();
    const Result<QString> written = launcher ? (*launcher)->scriptFor(*checked) : launcher.error();
    return written && !checked->script.isEmpty() ? checked->script : written;
}

Reply<Job> JobDesk::start(const JobRequest &request)
{
    const auto prepare = [this](JobRequest settled) -> Reply<Job> {
        const Result<QString> script = scriptFor(settled);
        if (!script)
            return script.error();
        settled.script = *script;
        return m_placement.claimFor(Job::from(settled, m_clock.now()));
    };
    return Reply<JobRequest>(request.checked())
        .andThen(this, std::bind_front(&Placement::settle, &m_placement))
        .andThen(this, prepare)
        .andThen(this, std::bind_front(&JobStore::add, &m_store))
        .andThen(this, std::bind_front(&JobDesk::send, this));
}

Reply<Job> JobDesk::stop(const Job &job)
{
    if (job.status.isOver())
        return job;
    return Reply<Launcher *>(contact(job.request))
        .andThen(this, [job](Launcher *launcher) { return launcher->stop(job); })
        .andThen(this, [this, job](Done) { return refresh(job); });
}

Reply<> JobDesk::remove(const Job &job)
{
    if (!job.status.isOver() && launcherFor(job.request))
        return Error{"still-running", Tr::tr("Job %1 is not over. Stop it first.").arg(job.id), Error::Kind::Refused};
    return m_store.remove(job.id).andThen(this, [this](Done) -> Result<> {
        emit changed();
        return Done();
    });
}

Reply<JobList> JobDesk::refreshAll()
{
    const auto silent = std::make_shared<QMap<QString, QString>>();
    const auto askHosts = [this, silent](const QList<Job> &jobs) {
        QMap<std::pair<QString, QString>, QList<Job>> byLauncher;
        for (const Job &job : jobs) {
            if (!job.status.isOver())
                byLauncher[{job.request.host, job.request.environment}] << job;
        }
        QList<Reply<>> answers;
        for (const QList<Job> &group : std::as_const(byLauncher)) {
            answers << refreshTogether(group).andAlways(this, [=](const Result<QList<Job>> &refreshed) -> Result<> {
                if (!refreshed)
                    silent->insert(group.first().request.host, refreshed.error().message);
                return Done();
            });
        }
        return whenAll(this, answers);
    };
    return m_store.all()
        .andThen(this, askHosts)
        .andThen(this, [this](const QList<Done> &) { return m_store.all(); })
        .andThen(this, [silent](const QList<Job> &jobs) {
            return Result<JobList>({jobs, *silent});
        });
}

Reply<Job> JobDesk::refresh(const Job &job)
{
    if (job.status.isOver())
        return job;
    return refreshTogether({job}).andThen(this, [](const QList<Job> &jobs) { return Result<Job>(jobs.first()); });
}

Reply<FilePiece> JobDesk::read(const Job &job, const QString &file, qint64 offset)
{
    const Result<Launcher *> launcher = contact(job.request);
    return launcher ? (*launcher)->read(job, file, offset) : launcher.error();
}

Result<QStringList> JobDesk::terminalCommand(const Job &job)
{
    if (job.status.state != JobState::Running)
        return Error{"not-running", Tr::tr("Job %1 is not running.").arg(job.id), Error::Kind::Refused};
    const Result<Launcher *> launcher = launcherFor(job.request);
    return launcher ? (*launcher)->terminalCommand(job) : launcher.error();
}

Reply<Job> JobDesk::move(const Job &job, const Job &placed)
{
    if (placed.request.host != job.request.host) {
        return withdraw(job, Tr::tr("Its booking has moved to %1.").arg(placed.request.host))
            .andThen(this, [this, placed](const Job &left) {
                return left.status.state == JobState::Stopped && !left.status.started ? sendAgain(left, placed) : left;
            });
    }
    return reclaim(job, placed.claim).andThen(this, [this, placed](const Job &moved) {
        return update(moved, [placed](Job &stored) { stored.claim = placed.claim; });
    });
}

Reply<Job> JobDesk::withdraw(const Job &job, const QString &reason)
{
    return reclaim(job, std::nullopt).andThen(this, [this, reason](const Job &left) -> Reply<Job> {
        if (left.status.state != JobState::Stopped || left.status.started)
            return left;
        return update(left, [reason](Job &stored) { stored.status.reason = reason; });
    });
}

Result<Launcher *> JobDesk::launcherFor(const JobRequest &request)
{
    if (isAnotherComputersLocal(request.host)) {
        return Error::badArguments(Tr::tr("The job is on the computer %1. Open gpudesk there to follow it.")
                                       .arg(request.host.section('@', 1)));
    }
    const Result<LabHost> listed = m_lab.requireHost(request.host);
    const Result<LabHost> host = listed ? listed->inEnvironment(request.environment) : listed;
    if (!host)
        return host.error();
    std::unique_ptr<Launcher> &launcher = m_launchers[{request.host, request.environment}];
    if (!launcher)
        launcher = m_makeLauncher(*host);
    return launcher.get();
}

/// Jobs are polled, and a login that has been refused must not be tried again and again.
Result<Launcher *> JobDesk::contact(const JobRequest &request)
{
    const HostSnapshot snapshot = m_hosts.snapshot(request.host);
    if (snapshot.state == HostState::LoginFailed || snapshot.state == HostState::Untrusted)
        return snapshot.error();
    return launcherFor(request);
}

Reply<Job> JobDesk::send(const Job &job)
{
    const Result<Launcher *> launcher = contact(job.request);
    const Reply<Job> started = launcher ? (*launcher)->start(job) : launcher.error();
    return started.andAlways(this, [this, job](const Result<Job> &sent) -> Reply<Job> {
        if (sent)
            return update(job, [sent](Job &stored) { stored = *sent; });
        const auto fail = [sent](const auto &) { return sent; };
        if (sent.error().code == "cut-off") // It may have started, which only the host can tell.
            return update(job, [](Job &) {}).andAlways(this, fail);
        return m_store.remove(job.id).andAlways(this, fail);
    });
}

/// With a new key, as both hosts may share the home in which the old one's folder is.
Reply<Job> JobDesk::sendAgain(const Job &withdrawn, const Job &placed)
{
    Job job = placed;
    job.key = Job::from(job.request, m_clock.now()).key;
    const Result<Launcher *> launcher = contact(job.request);
    const Reply<Job> started = launcher ? (*launcher)->start(job) : launcher.error();
    return started.andAlways(this, [this, withdrawn](const Result<Job> &sent) {
        Job outcome = sent ? *sent : withdrawn;
        if (!sent)
            outcome.status.reason += ' ' + Tr::tr("It could not follow. %1").arg(sent.error().message);
        return update(withdrawn, [outcome](Job &stored) { stored = outcome; });
    });
}

Reply<QList<Job>> JobDesk::refreshTogether(const QList<Job> &jobs)
{
    const auto keep = [this, jobs](const QList<JobStatus> &statuses) {
        QList<Reply<Job>> kept;
        for (qsizetype i = 0; i < jobs.size(); ++i) {
            // An answer that was overtaken must not bring a job back to life.
            const auto change = [key = jobs[i].key, status = statuses[i]](Job &stored) {
                if (stored.key == key && !stored.status.isOver())
                    stored.status = status;
            };
            kept << (statuses[i] == jobs[i].status ? jobs[i] : update(jobs[i], change));
        }
        return whenAll(this, kept);
    };
    return Reply<Launcher *>(contact(jobs.first().request))
        .andThen(this, [jobs](Launcher *launcher) { return launcher->statuses(jobs); })
        .andThen(this, keep);
}

Reply<Job> JobDesk::reclaim(const Job &job, const std::optional<GpuClaim> &claim)
{
    Job wanted = job;
    wanted.claim = claim;
    return Reply<Launcher *>(contact(job.request))
        .andThen(this, [wanted](Launcher *launcher) { return launcher->reclaim(wanted); })
        .andThen(this, [this, job](Done) { return refresh(job); });
}

Reply<Job> JobDesk::update(const Job &job, const std::function<void(Job &)> &change)
{
    return m_store.update(job.id, change).andThen(this, [this](const Job &stored) -> Result<Job> {
        emit changed();
        return stored;
    });
}

} // namespace gpudesk

#include "moc_JobDesk.cpp"
