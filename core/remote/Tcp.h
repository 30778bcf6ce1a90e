#pragma once

#include "core/remote/Descriptor.h"
#include "core/remote/Handshake.h"

namespace gpudesk {

/// "gpu1 port 22"
QString describeEndpoint(const QString &host, int port);

/// A connected, non-blocking socket that notices a dead peer. Blocks, within the handshake's deadline.
Result<Descriptor> connectTcp(const QString &host, int port, Handshake &handshake);

} // namespace gpudesk
