#pragma once

#include "core/remote/ConnectionReport.h"
#include "core/remote/Descriptor.h"
#include "core/remote/Handshake.h"

namespace gpudesk {

/// A connected, non-blocking socket that notices a dead peer. Blocks, within the handshake's deadline, and keeps `step`
/// up to date.
Result<Descriptor> connectTcp(const SshSettings &settings, Handshake &handshake, ConnectionStep &step);

} // namespace gpudesk
