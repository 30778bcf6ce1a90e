#pragma once

#include "core/bench/Preflight.h"
#include "core/bench/RunnerMessage.h"
#include "core/jobs/Launcher.h"

namespace gpudesk {

/// A benchmark's runner as a job of a cluster's scheduler. It writes its messages to a file there, so the job outlives
/// this.
class RunnerJob : public QObject
{
    Q_OBJECT

public:
    /// The code of an outcome that is none yet: the job goes on, and can be followed again.
    static inline const QString stillQueued = "queued";

    /// Puts the runner on the login node, and submits it.
    RunnerJob(const BenchServices &services, const BenchRequest &request, const BenchTarget &target);
    /// Follows a job again, from its first message.
    RunnerJob(const BenchServices &services, const Job &job);

    /// Arrives after the last message.
    Reply<> outcome() const { return m_outcome.reply(); }
    /// Takes what has been measured, and has the scheduler end the job.
    void cancel();
    /// Stops following after the next look at the job.
    void leave();

signals:
    /// As RunnerCall's, and also for the wait in the queue.
    void preparing(const QString &activity, int done, int total);
    void submitted(const gpudesk::Job &job);
    void messageReceived(const QString &type, const QJsonObject &message);

private:
    Result<LabHost> reachLoginNode(const BenchServices &services, const JobRequest &request);
    Reply<Job> submit(JobRequest request, const QStringList &command, const QByteArray &input, Instant now);
    Reply<Job> submitWithAnyCpus(const JobRequest &request, const QStringList &command, const QByteArray &input,
                                 Instant now);
    void look();
    Reply<> readMessages();
    void takeLook(const Result<> &looked);
    void withdraw();
    void explainEnd();
    Error leftInQueue(const QString &why) const;

    std::unique_ptr<Launcher> m_launcher;
    std::optional<Job> m_job;
    RunnerTranscript m_transcript;
    qint64 m_bytesRead = 0;
    std::optional<Result<>> m_runnersVerdict;
    enum class Wish { Follow, Leave, Cancel } m_wish = Wish::Follow;
    bool m_isSubmitting = false;
    int m_looks = 0;
    int m_failedLooks = 0;
    QTimer m_nextLook;
    Promise<> m_outcome;
};

} // namespace gpudesk
