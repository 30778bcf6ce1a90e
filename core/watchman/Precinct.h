#pragma once

#include "core/lab/WatchSettings.h"
#include "core/mail/Post.h"
#include "core/oversight/RecordedOversight.h"

namespace gpudesk {

/// What the parts of the watch work with. All that it refers to outlives them.
struct Precinct
{
    const Lab &lab;
    WatchSettings settings;
    const Clock &clock;
    Ledger &ledger; ///< With the server's own authority.
    RecordedOversight &oversight;
    Post &post;
};

} // namespace gpudesk
