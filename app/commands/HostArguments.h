#pragma once

#include <QString>

#include <optional>

namespace gpudesk {

/// The options of `status` and `kill`, not yet checked.
struct HostArguments
{
    QString search;
    QString model;
    QString cuda;
    QString user;
    std::optional<QString> memory;
    QString order = "lab";
    bool freeOnly = false;
    bool details = false;

    qint64 pid = 0;
    bool isConfirmed = false;
    bool force = false;
};

} // namespace gpudesk
