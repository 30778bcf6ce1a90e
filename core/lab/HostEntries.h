#pragma once

#include "core/lab/Lab.h"
#include "core/lab/TomlSection.h"

namespace gpudesk {

/// `[[hosts]]`, with the ranges in their names expanded.
QList<LabHost> readHosts(TomlSection &top);

} // namespace gpudesk
