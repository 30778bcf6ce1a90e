#pragma once

#include "core/base/Reply.h"
#include "core/inventory/HostSnapshot.h"
#include "core/remote/Shell.h"

namespace gpudesk {

enum class Ending {
    Ask,   ///< SIGTERM, which lets the process save its work, or ignore it.
    Force, ///< SIGKILL
};

/// Whether the user may end a process of this snapshot, as far as the snapshot can tell. A refusal says why not.
Result<> mayEnd(const HostSnapshot &snapshot, const GpuProcess &process);

/// Signals the process, if the host finds that it still is the same one and the user's own, and waits a few seconds for
/// its end. Fails as "gone", "forbidden" or "still-running". The work ends with `parent`.
Reply<> endProcessOn(Shell &shell, const GpuProcess &process, Ending ending, Seconds timeout, QObject *parent);

} // namespace gpudesk
