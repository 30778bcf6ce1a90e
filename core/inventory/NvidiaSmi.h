#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

/// Reads all that `nvidia-smi -q -x` printed, from driver 331 on: one document for all cards, or one for each.
/// A complaint in place of XML is a "driver-fault", but one about a single card beside others marks that card as lost.
Result<HostSnapshot> parseNvidiaSmi(const QByteArray &output);

} // namespace gpudesk
