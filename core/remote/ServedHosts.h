#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// What sets apart the hosts of a lab file that a server sent.
struct ServedHosts
{
    /// Its machine, unless that is this computer. It is the gateway where nobody names another, and what the lab file
    /// means by localhost.
    std::optional<LabHost> server{};
    QStringList names{};
    QStringList unapproved{}; ///< Of `names`.
    bool isGatewayApproved = true;
};

} // namespace gpudesk
