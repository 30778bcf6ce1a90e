#pragma once

#include "core/remote/LabShells.h"

namespace gpudesk {

class HostDetail;

void addFilesButton(HostDetail &page, LabShells &shells);

} // namespace gpudesk
