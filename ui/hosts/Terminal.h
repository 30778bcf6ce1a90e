#pragma once

#include "core/remote/LabShells.h"

namespace gpudesk {

class HostDetail;

/// Opens the user's own terminal program, which outlives gpudesk. It runs `login`, or with an empty one the usual
/// shell.
Result<> openTerminal(const Result<QStringList> &login);

void addTerminalButton(HostDetail &page, const LabShells &shells);

} // namespace gpudesk
