#pragma once

#include "core/base/Time.h"

#include <QStringList>

#include <optional>

namespace gpudesk {

/// The lab file's `[watch]`, which only a server reads.
struct WatchSettings
{
    /// For how long something must be seen to become an incident. Absent: it never does.
    using Grace = std::optional<Seconds>;

    Grace unbookedGrace = 5min;
    Grace unannouncedGrace = 30min;
    Grace intrusionGrace = 2min;
    Grace overrunGrace = 5min;
    Grace idleGrace = 1h;
    Grace unattributedGrace = 15min;
    /// Work that comes back within this time is the same incident.
    Seconds quietPeriod = 5min;
    /// Longer than `idleGrace`, when the warning goes out.
    std::optional<Seconds> releaseIdleAfter{};
    bool terminalMessages = false;

    QStringList ignoredUsers{};
    /// Besides those of a desktop.
    QStringList ignoredPrograms{};

    /// A program and its arguments, or nothing.
    QStringList onBan{};
    QStringList onUnban{};
};

} // namespace gpudesk
