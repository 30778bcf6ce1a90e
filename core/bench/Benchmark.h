#pragma once

#include "core/bench/Preflight.h"
#include "core/bench/QueuedRun.h"

#include <map>

namespace gpudesk {

class RunnerJob;

/**
 * A benchmark run in progress, on all its hosts at once. Results are stored as they arrive, so whatever ends the run
 * costs only the versions in progress, and whatever ends one host's part costs the others nothing.
 *
 * A cluster's part is a job, which goes on when this ends. Until its results are in, the run is also a QueuedRun.
 */
class Benchmark : public QObject
{
    Q_OBJECT

public:
    Benchmark(BenchServices services, const BenchRequest &request, BookingConsent consent, QObject *parent = nullptr);
    /// Follows the jobs of a run again.
    Benchmark(BenchServices services, const QueuedRun &queued, QObject *parent = nullptr);
    /// Stores what has not been stored yet.
    ~Benchmark() override;

    const BenchRun &run() const { return m_run; }
    /// Arrives once run() is final and stored. An error has the code of the first host that failed, and names them all;
    /// run() still holds what was finished.
    Reply<> outcome() const { return m_outcome.reply(); }
    /// Its jobs too.
    void cancel();
    /// Cancels all but the jobs that a scheduler has already.
    void interrupt();
    /// Waits for no job: each is submitted and looked at once. One that is not over fails as isLeftInQueue().
    void detach();

    static bool isLeftInQueue(const Error &error);
    /// Those whose results are not all in, by host.
    QMap<QString, Job> queuedJobs() const { return m_queued.jobs; }

signals:
    /// Summed over the hosts. `total` is 0 while it is unknown.
    void progressed(int done, int total, const QString &activity);
    /// What the user should hear before the measuring starts.
    void warned(const QString &sentence);
    void booked(const QString &sentence);
    void runChanged();

private:
    /// One host's part.
    struct Part
    {
        std::unique_ptr<RunnerCall> call;
        RunnerJob *job = nullptr; ///< In place of the call. It is our child.
        int done = 0;
        int total = 0;
        bool isOver = false;
        std::optional<Error> failure;
        std::optional<Booking> booking; ///< That was made for it.
    };

    void prepareStoring();
    void resume(const BenchRun &stored);
    void launch(const Clearance &clearance);
    template <typename Runner>
    void follow(const QString &host, Runner *runner);
    void followJob(const QString &host, RunnerJob *job);
    void noteJob(const QString &host, const Job &job);
    void takeMessage(const QString &host, const QString &type, QJsonObject message);
    void takeStep(const QString &type, const QJsonObject &message);
    void reportProgress(const QString &host, const QString &activity, int done, int total);
    void endPart(const QString &host, const Result<> &outcome);
    void endAll(const Error &error);
    void finish();
    Result<> forgetCollectedJobs();
    Reply<> releaseUnusedBookings();
    Result<> verdict() const;
    void storeSoon();
    RunHost &recordOf(const QString &host);

    BenchServices m_services;
    BenchRequest m_request;
    BenchRun m_run;
    std::unique_ptr<Preflight> m_preflight;
    std::map<QString, Part> m_parts;
    QueuedRun m_queued;
    void (RunnerJob::*m_orderForJobs)() = nullptr; ///< Also for those that are yet to be made.
    QTimer m_storePause;
    bool m_hasUnstoredResults = false;
    Promise<> m_outcome;
};

} // namespace gpudesk
