#pragma once

#include "core/base/Reply.h"
#include "core/jobs/Job.h"

namespace gpudesk {

/// A stretch of a file that may still grow.
struct FilePiece
{
    static constexpr qint64 mostBytes = 1 << 20;

    QByteArray data{};
    qint64 offset = 0;   ///< Of `data` in the file.
    qint64 fileSize = 0; ///< 0 also for a file that is not there yet.

    qint64 end() const { return offset + data.size(); }
};

/**
 * Starts, follows and stops jobs on one host, or through its scheduler.
 *
 * It remembers nothing: a Job holds all that is needed, so another launcher, in another run of the program, can go on
 * with it. Requests have passed JobRequest::checked().
 */
class Launcher : public QObject
{
public:
    /// The file that takes a job's output and error output.
    static inline const QString logFile = "log";

    /// The script that it writes for a request, for the user to read and edit; or why it cannot serve such a request.
    /// Ignores `request.script`, and contacts nothing.
    virtual Result<QString> scriptFor(const JobRequest &request) const = 0;

    /// Sends `job.request.script`, which is not empty. The reply has the job as the host took it, with its
    /// scheduler's id. A request that can never be served is refused at once, as `unservable`, and leaves no job.
    virtual Reply<Job> start(const Job &job) = 0;
    /// One for each job, in their order. It fails if the host cannot tell: no answer never means that a job has ended.
    virtual Reply<QList<JobStatus>> statuses(const QList<Job> &jobs) = 0;
    /// A file in the job's folder from `offset` on, or with a negative one its last bytes. A log is followed by
    /// reading on from the end of each piece.
    virtual Reply<FilePiece> read(const Job &job, const QString &file, qint64 offset) = 0;
    /// Withdraws it, ends it or releases its nodes; it then is, or soon will be, Stopped. One that is over stays as it
    /// is.
    virtual Reply<> stop(const Job &job) = 0;

    /// Has a job that waits for its booking wait for `job.claim` instead, or withdraws it if there is none.
    /// One that has started is left alone.
    virtual Reply<> reclaim(const Job &job);
    /// A program of this computer and its arguments, which open a shell where a running job is.
    virtual Result<QStringList> terminalCommand(const Job &job) const = 0;
};

/// The refusal of a request that the host can never serve.
Error unservable(const QString &message);

} // namespace gpudesk
