#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// How to reach a host, once ssh_config has had its say.
struct SshSettings
{
    QString alias; ///< The name that was looked up in ssh_config.
    QString hostName;
    int port = 22;
    QString user;
    QList<SshTarget> jumps; ///< ProxyJump, from the nearest on.
    QString proxyCommand;   ///< With its tokens expanded.
    Seconds aliveInterval{};
    int aliveCountMax = 0;

    QString hostKeyAlias;
    QStringList knownHostsFiles;
    QString revokedKeysFile;
    QString pinnedKey; ///< From the lab file, or empty.

    QStringList loginMethods; ///< By their names in the protocol, in the order to try them.
    QStringList identityFiles;
    QStringList certificateFiles;
    bool identitiesOnly = false;
    QString agentSocket; ///< Empty: no agent.
    bool batchMode = false;

    /// Lists as ssh_config spells them. Empty: as libssh likes.
    struct Algorithms
    {
        QByteArray hostKeys, userKeys, keyExchange, ciphers, macs;
    } algorithms;

    /// Keywords in force that we cannot honour, by the step that may fail for it.
    struct Unhonoured
    {
        QStringList network, key, login;
    } unhonoured;
    QString warning; ///< About lines of ssh_config that were passed over.

    /// "gpu1 port 22"
    QString endpoint() const;
    /// The name under which the host's keys are on file.
    QString keyEntryName() const;

    /// Blocks. Asks `ssh -G`, as libssh misreads ordinary files; only without OpenSSH does libssh read them.
    /// An empty `configFile` means the usual ones.
    static Result<SshSettings> resolve(const SshTarget &target, const QString &configFile, Seconds timeout);

    /// Reads what `ssh -G` printed for `target`.
    static Result<SshSettings> parse(const QString &dump, const SshTarget &target);
};

/// A sentence that names OpenSSH's `features` as a possible cause of a failure. Empty if there are none.
QString describeUnhonoured(const QStringList &features);

} // namespace gpudesk
