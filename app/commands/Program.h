#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace gpudesk {

/// Hands the process and its terminal over to another program. Returns only if that fails.
Error becomeProgram(const QStringList &command);

} // namespace gpudesk
