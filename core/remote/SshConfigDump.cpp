#include "core/remote/SshConfigDump.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/Person.h"
#include "core/remote/SshCommand.h"

#include <QProcess>
#include <QStandardPaths>

#include <libssh/libssh.h>

namespace gpudesk {
namespace {

Result<SshConfigDump> dumpWithOpenSsh(const QString &ssh, const QStringList &arguments, Seconds timeout)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(ssh, QStringList{"-G", "-T"} + arguments);
    if (!process.waitForFinished(static_cast<int>(timeout / 1ms)))
        return Error{"timeout", Tr::tr("ssh did not finish reading its configuration: %1.").arg(process.errorString())};
    if (process.exitCode() != 0) {
        return Error{"unreachable",
                     Tr::tr("ssh cannot read its configuration: %1")
                         .arg(printable(QString::fromLocal8Bit(process.readAllStandardError())).simplified())};
    }
    if (constexpr int limitMib = 1; process.bytesAvailable() > limitMib << 20)
        return Error{"unreachable", Tr::tr("%1 printed over the limit of %2 MiB.").arg("ssh -G").arg(limitMib)};
    return SshConfigDump{QString::fromLocal8Bit(process.readAllStandardOutput())};
}

/// What libssh makes of the configuration, in the form of `ssh -G`.
Result<SshConfigDump> dumpWithLibssh(const SshTarget &target, const QString &configFile)
{
    const std::unique_ptr<ssh_session_struct, decltype(&ssh_free)> session(ssh_new(), ssh_free);
    ssh_options_set(session.get(), SSH_OPTIONS_HOST, qUtf8Printable(target.host));
    if (configFile != "none"
        && ssh_options_parse_config(session.get(), configFile.isEmpty() ? nullptr : qUtf8Printable(configFile))
               != SSH_OK)
        return Error{"unreachable", Tr::tr("Cannot read the SSH configuration: %1").arg(ssh_get_error(session.get()))};

    const auto option = [&](ssh_options_e key, const QString &fallback = {}) {
        char *value = nullptr;
        QString text = ssh_options_get(session.get(), key, &value) == SSH_OK ? QString::fromUtf8(value) : fallback;
        ssh_string_free_char(value);
        return text;
    };
    unsigned configuredPort = 0;
    ssh_options_get_port(session.get(), &configuredPort);
    const QStringList lines{
        "hostname " + option(SSH_OPTIONS_HOST),
        "port " + QString::number(target.port != 0 ? target.port : static_cast<int>(configuredPort)),
        "user " + (target.user.isEmpty() ? option(SSH_OPTIONS_USER, localUserName()) : target.user),
        "proxycommand " + option(SSH_OPTIONS_PROXYCOMMAND),
        "identityfile " + option(SSH_OPTIONS_IDENTITY).replace("%d", "~/.ssh"), // libssh's %d is not OpenSSH's.
        "identityfile ~/.ssh/id_rsa",
        "identityfile ~/.ssh/id_ecdsa",
        "identityfile ~/.ssh/id_ed25519",
        "userknownhostsfile " + option(SSH_OPTIONS_KNOWNHOSTS, "~/.ssh/known_hosts"),
        "globalknownhostsfile " + option(SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/etc/ssh/ssh_known_hosts")};
    return SshConfigDump{lines.join('\n')};
}

} // namespace

Result<SshConfigDump> SshConfigDump::of(const SshTarget &target, const QString &configFile, Seconds timeout)
{
    const QString ssh = QStandardPaths::findExecutable("ssh");
    if (ssh.isEmpty())
        return dumpWithLibssh(target, configFile);

    const QStringList destination = sshDestination(target, configFile);
    Result<SshConfigDump> strict = dumpWithOpenSsh(ssh, destination, timeout);
    if (strict || strict.error().code == "timeout")
        return strict;
    // A file that is shared between computers often holds a keyword of another system or version.
    Result<SshConfigDump> lenient = dumpWithOpenSsh(ssh, QStringList{"-o", "IgnoreUnknown=*"} + destination, timeout);
    if (lenient)
        lenient->warning = Tr::tr("%1. gpudesk goes on without those lines.").arg(strict.error().message);
    return lenient;
}

} // namespace gpudesk
