#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// All that it takes to reach one host.
struct SshRoute
{
    SshTarget target;
    QString pinnedKey;       ///< From the lab file, or empty.
    QString configFile;      ///< As `ssh -F`, or empty.
    QString trustedKeysFile; ///< HostTrust's.
    Seconds timeout;
};

} // namespace gpudesk
