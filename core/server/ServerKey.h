#pragma once

#include "core/remote/KnownHosts.h"

namespace gpudesk {

/// The SSH key with which the server reads the hosts.
struct ServerKey
{
    QString path;
    HostKey publicKey;

    /// The one in `dataFolder`, which is made if there is none.
    static Result<ServerKey> in(const QString &dataFolder);

    /// A line for authorized_keys that allows commands and no more. A gateway must also forward.
    QString authorizedLine(bool mayForward = false) const;
};

} // namespace gpudesk
