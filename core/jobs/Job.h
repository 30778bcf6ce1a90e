#pragma once

#include "core/jobs/JobRequest.h"

#include <QMap>

namespace gpudesk {

enum class JobState {
    Waiting, ///< For its booking, for its cards to be free, or in a queue.
    Running,
    Finished, ///< With exit status 0.
    Failed,   ///< With another, or past its run time, or it could not start.
    Stopped,  ///< By the user, or withdrawn with its booking.
    Lost,     ///< It is gone, and has left no exit status.
};

/// Its name in JSON: "waiting", "running", "finished", "failed", "stopped" or "lost".
QString jobStateCode(JobState state);
QString jobStateWord(JobState state);

/// How a job stands, as its launcher has last told.
struct JobStatus
{
    JobState state = JobState::Waiting;
    QString reason{};    ///< Why it waits or how it ended, for people.
    QStringList nodes{}; ///< Those that a scheduler has granted.
    std::optional<int> exitStatus{};
    std::optional<Instant> started{};
    std::optional<Instant> ended{};

    bool isOver() const { return state != JobState::Waiting && state != JobState::Running; }
    bool operator==(const JobStatus &) const = default;
};

/// The GPUs of a plain host that a job may use, and when it may start on them.
struct GpuClaim
{
    Interval interval{};
    QList<int> gpuSlots{};
    QMap<QString, QString> variables{}; ///< Those of GpuSelection.

    bool operator==(const GpuClaim &) const = default;
};

struct Job
{
    QString id{};  ///< What the user calls it: a small number, given by the JobStore.
    QString key{}; ///< Names its folder on the host. No other job has it, on any computer.
    JobRequest request{};
    Instant submitted{};
    std::optional<GpuClaim> claim{};
    QString schedulerId{}; ///< Empty on a plain host.
    JobStatus status{};

    /// A job that has not been started yet, with a new key.
    static Job from(const JobRequest &request, Instant now);

    /// "Running", "Failed (exit status 3)"
    QString describeState() const;
    /// The nodes that it has, why it waits or why it has ended. It may be empty.
    QString explain(const QTimeZone &zone, Instant now) const;

    QJsonObject toJson() const;
    static std::optional<Job> fromJson(const QJsonObject &object);
    bool operator==(const Job &) const = default;
};

} // namespace gpudesk
