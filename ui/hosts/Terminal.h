#pragma once

#include "core/remote/LabShells.h"

namespace gpudesk {

class HostDetail;

/// Opens the user's own terminal program, logged in to the host. It outlives gpudesk.
Result<> openTerminal(const LabShells &shells, const LabHost &host);

void addTerminalButton(HostDetail &page, const LabShells &shells);

} // namespace gpudesk
