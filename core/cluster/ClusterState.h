#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

struct ClusterNode
{
    QString name;
    QStringList gpuModels{}; ///< One for each card, empty where the scheduler names none.
    bool isDown = false;
    SystemReadings system{};
    SchedulerReport report{}; ///< Without its jobs.
};

/// The GPUs that a running job has on one of its nodes.
struct Allotment
{
    QString job;
    QString node;
    int count = 0;
    QList<int> gpus{}; ///< Their indexes.
};

/// Nodes that an administrator has set aside.
struct NodeReservation
{
    QString name;
    Interval interval{};
    QStringList nodes{};
    QStringList users{};
    bool isMaintenance = false;
};

/// All that a scheduler has told at one moment.
struct ClusterState
{
    QList<ClusterNode> nodes{};
    QList<QueuedJob> jobs{};
    QList<Allotment> allotments{};
    QList<NodeReservation> reservations{};

    /// Where the scheduler has only counted a job's GPUs, gives it the first of those in use that no other job has.
    void numberAllotments();
};

/// A cluster as its login node last described it.
struct KnownCluster
{
    LabHost loginNode;
    QString login{}; ///< The user's name there.
    ClusterState state{};
    QHash<QString, QString> hostOfNode{}; ///< The lab's name for each node.
};

/// 0 to `count` - 1.
QList<int> firstIndexes(qsizetype count);

} // namespace gpudesk
