#pragma once

#include "core/bench/Preflight.h"

#include <map>

namespace gpudesk {

/**
 * A benchmark run in progress, on all its hosts at once. Results are stored as they arrive, so whatever ends the run
 * costs only the versions in progress, and whatever ends one host's part costs the others nothing.
 */
class Benchmark : public QObject
{
    Q_OBJECT

public:
    Benchmark(BenchServices services, const BenchRequest &request, BookingConsent consent, QObject *parent = nullptr);
    /// Stores what has not been stored yet.
    ~Benchmark() override;

    const BenchRun &run() const { return m_run; }
    /// Arrives once run() is final and stored. An error has the code of the first host that failed, and names them all;
    /// run() still holds what was finished.
    Reply<> outcome() const { return m_outcome.reply(); }
    void cancel();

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
        int done = 0;
        int total = 0;
        bool isOver = false;
        std::optional<Error> failure;
        std::optional<Booking> booking; ///< That was made for it.
    };

    void launch(const Clearance &clearance);
    void takeMessage(const QString &host, const QString &type, QJsonObject message);
    void takeStep(const QString &type, const QJsonObject &message);
    void reportProgress(const QString &host, const QString &activity, int done, int total);
    void endPart(const QString &host, const Result<> &outcome);
    void endAll(const Error &error);
    void finish();
    Reply<> releaseUnusedBookings();
    Result<> verdict() const;
    void storeSoon();
    RunHost &recordOf(const QString &host);

    BenchServices m_services;
    BenchRequest m_request;
    BenchRun m_run;
    std::unique_ptr<Preflight> m_preflight;
    std::map<QString, Part> m_parts;
    QTimer m_storePause;
    bool m_hasUnstoredResults = false;
    Promise<> m_outcome;
};

} // namespace gpudesk
