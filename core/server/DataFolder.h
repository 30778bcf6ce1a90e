#pragma once

#include "core/base/Result.h"
#include "core/remote/Descriptor.h"

namespace gpudesk {

/// Makes the server's data folder, closed to others. Refuses one that is somebody else's, that others can write to, or
/// that is on a network file system.
Result<> prepareDataFolder(const QString &path);

/// Prepares it, and keeps a second server out for as long as the descriptor is open. Fails with "already-running".
Result<Descriptor> lockDataFolder(const QString &path);

} // namespace gpudesk
