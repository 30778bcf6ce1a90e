#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

/// Reads what `rocm-smi --json` printed, and for the cards of its processes, `rocm-smi --showpidgpus`. With no card in
/// it, the text is quoted in a "driver-fault".
Result<HostSnapshot> parseRocmSmi(const QByteArray &output, const QByteArray &cardsByPid = {});

} // namespace gpudesk
