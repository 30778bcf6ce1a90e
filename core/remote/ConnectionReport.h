#pragma once

#include "core/remote/HostTrust.h"
#include "core/remote/SshPath.h"

namespace gpudesk {

/// The steps to being logged in, in their order. After the first, they repeat for each hop.
enum class ConnectionStep {
    Settings, ///< Reading ssh_config.
    Name,     ///< Looking up the name.
    Port,     ///< Getting an SSH server to answer.
    Key,      ///< Trusting its key.
    Login,
};

struct ConnectionFailure
{
    ConnectionStep step;
    Error error;
    qsizetype hop = 0; ///< An index into the path, unless the step is Settings.
    /// Set if nothing is wrong but that nobody has vouched for the hop's key yet.
    std::optional<UnknownKey> unknownKey{};
    /// The hop wanted a secret, and none was sent to it.
    bool lackedSecret = false;
};

/// How an attempt to connect went.
struct ConnectionReport
{
    /// With the effective host, port, user and proxy of each hop. Empty if ssh_config could not be read.
    SshPath path;
    /// Why the path leads through the lab's gateway, if it does.
    std::optional<ConnectionFailure> directFailure;
    /// Empty: logged in.
    std::optional<ConnectionFailure> failure;
};

} // namespace gpudesk
