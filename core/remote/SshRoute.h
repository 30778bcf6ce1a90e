#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// All that it takes to reach one host. A copy may go to any thread.
struct SshRoute
{
    SshTarget target;
    QString pinnedKey;                ///< From the lab file, or empty.
    std::optional<SshTarget> gateway; ///< For when the host cannot be reached directly.
    QString gatewayKey;               ///< As pinnedKey.
    QString configFile;               ///< As `ssh -F`, or empty.
    QString trustedKeysFile;          ///< HostTrust's.
    Seconds timeout;
};

} // namespace gpudesk
