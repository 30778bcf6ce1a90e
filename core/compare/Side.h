#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// One half of a Matchup: a host's part of a run, or one device's.
struct Side
{
    BenchRun run; ///< With this one host, and the results of the chosen device alone.
    QString deviceId{};

    /// An empty `host` means the run's first, and an empty `deviceId` all. The error lists what the run has.
    static Result<Side> of(const BenchRun &run, const QString &host = {}, const QString &deviceId = {});

    QString host() const { return run.hosts.value(0).name; }
    /// "sanna cuda:1"
    QString place() const;
    /// "sanna · cuda:1: Quadro RTX 6000 · run 20270111-090000-3fa2", and the run's name.
    QString describe() const;
};

/// The host of `run` to set against `other` where nobody chose: one that both have, or else its first.
QString likeliestHost(const BenchRun &run, const BenchRun &other);

/// A version of each single device that had a part in `run`, in the run's order. `run` has one host.
QList<Version> devicesIn(const BenchRun &run);
/// The processor's comes with its threads.
QString hardwareNameOf(const RunHost &host, const Version &version);
/// "cpu: Intel Xeon (16 threads)", "cuda:0: NVIDIA A100" and so on, for devicesIn() the run.
QStringList describeDevicesIn(const BenchRun &run);

} // namespace gpudesk
