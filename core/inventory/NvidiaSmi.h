#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

/// Reads all that `nvidia-smi -q -x` printed, from driver 331 on. A complaint in place of XML is a "driver-fault".
Result<HostSnapshot> parseNvidiaSmi(const QByteArray &output);

} // namespace gpudesk
