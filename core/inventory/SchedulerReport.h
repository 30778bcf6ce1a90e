#pragma once

#include "core/inventory/Gpu.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// Anybody's job in a cluster's queue.
struct QueuedJob
{
    QString id; ///< "17", or for tasks of an array "17_3" and "17_[4-9]".
    QString name{};
    QString user{};
    QString queue{}; ///< Slurm calls it a partition.
    bool isRunning = false;
    QString state{};  ///< In the scheduler's word.
    QString reason{}; ///< Why it waits.
    QStringList nodes{};
    std::optional<int> gpus{}; ///< On all its nodes together.
    std::optional<int> processors{};
    std::optional<Instant> start{}; ///< Of a waiting job, the scheduler's estimate.
    std::optional<Instant> end{};   ///< At the latest.

    QJsonObject toJson() const;
};

/// What a cluster's scheduler says of one of its nodes, or at the login node, of itself.
struct SchedulerReport
{
    Scheduler scheduler = Scheduler::Slurm;
    QString loginNode{};
    QString state{};  ///< Of a node, in the scheduler's words.
    QString reason{}; ///< Why the node takes no jobs, as its administrator wrote.
    bool takesJobs = true;
    QStringList queues{};
    Reading processorsInUse{};
    std::optional<QList<int>> gpusInUse{}; ///< Their indexes, unless the scheduler does not count them.
    QList<QueuedJob> jobs{};               ///< Those on the node; at the login node, the whole queue.

    QJsonObject toJson() const;
};

} // namespace gpudesk
