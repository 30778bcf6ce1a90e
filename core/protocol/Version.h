#pragma once

#include "core/base/Result.h"

namespace gpudesk::protocol {

/// Methods, events and fields are only ever added within a version.
constexpr int version = 1;

/// Fails with "version", and says which end needs an update.
Result<> checkVersions(int client, int server);

} // namespace gpudesk::protocol
