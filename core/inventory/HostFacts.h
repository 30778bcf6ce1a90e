#pragma once

#include "core/inventory/Gpu.h"

namespace gpudesk {

/// One installation of something.
struct Software
{
    QString name; ///< As in the lab file: "cuda", "rocm", "opencl", "python", "virtualenv", "tensorflow", "pytorch", …
    QString version;
    QString place; ///< Its folder, or the name of an OpenCL platform.

    bool operator==(const Software &) const = default;
};

struct Folder
{
    enum class State { Measured, Missing, NoAnswer };

    QString path;
    bool isScratch = false; ///< Otherwise it is the home.
    State state = State::NoAnswer;
    Reading totalMib{};
    Reading freeMib{}; ///< Of the file system: a quota may allow less.
};

enum class DockerAccess { Unknown, Allowed, Denied, Stopped };

/// What seldom changes on a host and is slow to find out, as the user's own login sees it.
struct HostFacts
{
    Instant takenAt;
    QString os;
    QString kernel;
    QString architecture;
    QString processor;
    QList<Software> software;
    QStringList checked; ///< The names of the software whose absence above means that it is not there.
    DockerAccess docker = DockerAccess::Unknown;
    QStringList modules;
    QList<Folder> folders;

    /// Those that are known, each once.
    QStringList versionsOf(const QString &name) const;

    QJsonObject toJson() const;
    static HostFacts fromJson(const QJsonObject &object);
};

/// The reverse of formatIso(). Anything else gives the start of the epoch.
Instant instantFromJson(const QJsonValue &value);

} // namespace gpudesk
