#pragma once

#include "core/bench/KernelFile.h"
#include "core/bench/RunnerCall.h"

namespace gpudesk {

/// A workload as the runner describes it.
struct Workload
{
    QString name;
    QString summary;
    QString lesson;
    QString sizeUnit;
    bool takesShape = false;
    bool splits = false; ///< Over several devices.
    QJsonObject reported;

    static Workload fromJson(const QJsonObject &object);

    bool takesOwnKernel() const { return reported["starters"].isObject(); }
    /// Its naive version, in the language that `path` names, for a kernel of the user's own to start from.
    Result<KernelFile> starter(const QString &path) const;
    /// What a size counts, and what else can be chosen.
    QString details() const;
};

/// Asks this computer's runner, which is the one that every host gets.
Reply<QList<Workload>> listWorkloads(const RunnerAccess &access, QObject *receiver);

/// For a name that somebody typed: the error suggests the nearest one.
Result<Workload> requireWorkload(const QList<Workload> &workloads, const QString &name);

} // namespace gpudesk
