#include "core/demo/DemoJobs.h"

#include "core/jobs/JobScript.h"

#include <cmath>

namespace gpudesk {
namespace {

constexpr Seconds demoStep = 5s;

Job demoJob(const QString &name, const QString &command, const JobStatus &status)
{
    JobRequest request{.name = name,
                       .host = "sanna.kask",
                       .work = {.command = command, .folder = "~/segmentation", .virtualenv = ".venv"}};
    request.script = jobScript({"#!/usr/bin/env bash"}, {}, request);
    Job job = Job::from(request, *status.started);
    job.status = status;
    return job;
}

QByteArray demoLog(const Job &job, Instant now)
{
    if (!job.status.started)
        return {};
    QString log = Tr::tr("Demo: this log is simulated, and nothing has run.") + '\n';
    const qint64 steps = (job.status.ended.value_or(now) - *job.status.started) / demoStep;
    for (qint64 step = 1; step <= steps; ++step)
        log += QString("step %1  loss %2\n").arg(step * 100, 6).arg(0.2 + 2 / std::sqrt(double(step)), 0, 'f', 4);
    if (job.status.state == JobState::Failed)
        log += "RuntimeError: CUDA out of memory.\n";
    return log.toUtf8();
}

} // namespace

void addDemoJobs(JobStore &store, Instant now)
{
    const QList<Job> jobs{
        demoJob("prepare", "python prepare.py --tiles 512", {JobState::Finished, {}, {}, 0, now - 3h, now - 160min}),
        demoJob("train", "python train.py --batch 256", {JobState::Failed, {}, {}, 1, now - 50min, now - 49min}),
        demoJob("train", "python train.py --batch 64", {JobState::Running, {}, {}, {}, now - 42min})};
    for (const Job &job : jobs)
        store.add(job); // They are old enough to be listed.
}

DemoLauncher::DemoLauncher(std::unique_ptr<Launcher> real, const Clock &clock) : m_real(std::move(real)), m_clock(clock)
{}

Reply<Job> DemoLauncher::start(const Job &job)
{
    Job started = job;
    started.status = statusOf(job);
    return started;
}

Reply<QList<JobStatus>> DemoLauncher::statuses(const QList<Job> &jobs)
{
    QList<JobStatus> all;
    for (const Job &job : jobs)
        all << statusOf(job);
    return all;
}

Reply<FilePiece> DemoLauncher::read(const Job &job, const QString & /*file*/, qint64 offset)
{
    const QByteArray log = demoLog(job, m_clock.now());
    const qint64 from = std::clamp<qint64>(offset < 0 ? log.size() + offset : offset, 0, log.size());
    return FilePiece{log.mid(from), from, log.size()};
}

Reply<> DemoLauncher::stop(const Job &job)
{
    m_stopped.insert(job.key, m_clock.now());
    return Done();
}

Result<QStringList> DemoLauncher::terminalCommand(const Job & /*job*/) const
{
    return Error{"offline", Tr::tr("The demo contacts no host, so there is no terminal to open.")};
}

JobStatus DemoLauncher::statusOf(const Job &job) const
{
    JobStatus status = job.status;
    if (m_stopped.contains(job.key)) {
        status.state = JobState::Stopped;
        status.ended = m_stopped[job.key];
    } else if (status.state == JobState::Waiting && (!job.claim || job.claim->interval.start <= m_clock.now())) {
        status.state = JobState::Running;
        status.started = m_clock.now();
    }
    return status;
}

} // namespace gpudesk
