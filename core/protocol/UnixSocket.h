#pragma once

#include "core/base/Result.h"
#include "core/remote/Descriptor.h"

namespace gpudesk {

/// Fails with "unsafe-socket" if others could put a socket of their own at `path`, and so pose as the server.
Result<> checkSocketFolder(const QString &path);

/// Fails with "not-running" where nobody listens, and refuses an unsafe folder.
Result<Descriptor> connectToSocket(const QString &path);

/// For anybody to connect to. It makes the folder, and replaces a socket only if nobody listens there.
Result<Descriptor> listenOnSocket(const QString &path);

} // namespace gpudesk
