#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

/// Reads what `amd-smi list`, `static`, `metric` and `process` printed with `--json`, one after the other. Any may be
/// missing. With no card in it, the text is quoted in a "driver-fault".
Result<HostSnapshot> parseAmdSmi(const QByteArray &output);

} // namespace gpudesk
