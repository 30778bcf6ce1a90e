#pragma once

#include "core/lab/TomlSection.h"
#include "core/lab/WatchSettings.h"

namespace gpudesk {

/// `[watch]`, or the defaults where the file has none.
WatchSettings readWatch(TomlSection &top);

} // namespace gpudesk
