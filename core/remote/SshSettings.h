#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// How to reach a host, once ssh_config has had its say.
struct SshSettings
{
    QString hostName;
    int port = 22;
    QString user;
    QString hostKeyAlias;
    QStringList identityFiles;
    bool identitiesOnly = false;
    QString agentSocket; ///< Empty: no agent.
    QStringList knownHostsFiles;

    /// Blocks. Asks `ssh -G`, as libssh misreads ordinary files; only without OpenSSH does libssh read them.
    /// An empty `configFile` means the usual ones.
    static Result<SshSettings> resolve(const SshTarget &target, const QString &configFile, Seconds timeout);

    /// Reads what `ssh -G` printed for `target`.
    static Result<SshSettings> parse(const QString &dump, const SshTarget &target);
};

} // namespace gpudesk
