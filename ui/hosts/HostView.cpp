#include "ui/hosts/HostView.h"

namespace gpudesk {

Tone toneOf(GpuState state)
{
    switch (state) {
    case GpuState::Free:
        return Tone::Good;
    case GpuState::Yours:
    case GpuState::InUse:
        return Tone::Info;
    case GpuState::BookedIdle:
        return Tone::Warning;
    case GpuState::Unbooked:
    case GpuState::Intruded:
    case GpuState::Overrun:
    case GpuState::Faulty:
        return Tone::Bad;
    case GpuState::Maintenance:
    case GpuState::Closed:
    case GpuState::Unknown:
        break;
    }
    return Tone::Neutral;
}

Tone toneOf(HostState state)
{
    const QList<HostState> harmless{HostState::Ok, HostState::Pending, HostState::Offline, HostState::NoGpuTool};
    return harmless.contains(state) ? Tone::Neutral : Tone::Bad;
}

Tone toneOf(HealthIssue::Severity severity)
{
    if (severity == HealthIssue::Severity::Fault)
        return Tone::Bad;
    return severity == HealthIssue::Severity::Warning ? Tone::Warning : Tone::Neutral;
}

} // namespace gpudesk
