#pragma once

#include "core/lab/Lab.h"

#include <memory>

namespace gpudesk {

class CredentialsLine;
class JumpHosts;

/// All that it takes to reach one host. A copy may go to any thread.
struct SshRoute
{
    SshTarget target;
    QString pinnedKey;                  ///< From the lab file, or empty.
    std::optional<SshTarget> gateway{}; ///< For when the host cannot be reached directly.
    QString gatewayKey{};               ///< As pinnedKey.
    bool isBehindGateway = false;       ///< Its address means another machine anywhere else.
    QString onlyKey{};                  ///< A private key's file, to log in with in place of all other ways.
    QString configFile;                 ///< As `ssh -F`, or empty.
    QString trustedKeysFile;            ///< HostTrust's.
    Seconds timeout;
    bool isAttended = false; ///< Whether somebody is there to be asked.
    std::shared_ptr<CredentialsLine> credentials;
    std::shared_ptr<JumpHosts> jumpHosts;
};

} // namespace gpudesk
