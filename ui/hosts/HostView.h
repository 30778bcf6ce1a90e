#pragma once

#include "core/inventory/Health.h"
#include "core/watch/GpuHistory.h"
#include "core/watch/HostOverview.h"
#include "ui/widgets/Theme.h"

namespace gpudesk {

/// What the parts of a host's page are drawn from.
struct HostView : HostOverview
{
    QHash<int, GpuHistory> histories; ///< By slot.
    Instant now;
    QTimeZone zone;
    Seconds longestSilence{}; ///< Between two readings of a host that is well.
};

Tone toneOf(GpuState state);
Tone toneOf(HostState state);
Tone toneOf(HealthIssue::Severity severity);

} // namespace gpudesk
