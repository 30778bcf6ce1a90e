#pragma once

#include "core/booking/Booking.h"
#include "tests/testlab/Testing.h"

/// Readings and bookings to put before the watch.
namespace gpudesk::scene {

inline const char *const labFile = R"(
    timezone = "Europe/Warsaw"
    people.ann.logins = ["a.nowak"]
    hosts = [{name = "must", booking = "required", gpus = ["2x T4"]},
             {name = "may", gpus = ["2x T4"]},
             {name = "should", booking = "recommended", gpus = ["2x T4"]},
             {name = "shut", booking = "closed", gpus = ["2x T4"]},
             {name = "head", booking = "required", scheduler = "slurm"}])";

inline GpuProcess process(const QString &user, const QString &command = "/opt/train")
{
    return {1, user, command, 100};
}

inline Gpu card(const QList<GpuProcess> &processes = {}, Reading percent = 0)
{
    Gpu gpu;
    gpu.name = "T4";
    gpu.utilizationPercent = percent;
    gpu.processes = processes;
    return gpu;
}

/// Everybody is in a group of their own name.
inline HostSnapshot reading(const QString &host, Instant at, const Gpu &first, const Gpu &second = card())
{
    HostSnapshot snapshot;
    snapshot.host = host;
    snapshot.state = HostState::Ok;
    snapshot.takenAt = at;
    snapshot.gpus = {first, second};
    snapshot.gpus[1].index = 1;
    for (const GpuProcess &each : first.processes + second.processes)
        snapshot.groups.insert(each.user, {each.user});
    return snapshot;
}

inline HostSnapshot failure(const QString &host, Instant at)
{
    HostSnapshot snapshot = HostSnapshot::failed({"unreachable", "Down."});
    snapshot.host = host;
    snapshot.takenAt = at;
    return snapshot;
}

inline Booking booking(const QString &user, const QString &host, Seconds from, Seconds until,
                       const QList<int> &cards = {0})
{
    const QString id = user + QString::number(from.count()) + '/' + QString::number(cards.first());
    return {id, 0, user, host, cards, {testNow + from, testNow + until}, {}};
}

} // namespace gpudesk::scene
