#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// A row a result, in UTF-8, with the names and numbers of the JSON whatever the locale. Text never becomes a formula.
QByteArray runToCsv(const BenchRun &run);

} // namespace gpudesk
