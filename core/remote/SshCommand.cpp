#include "core/remote/SshCommand.h"

#include "core/remote/Shell.h"

#include <QDir>

namespace gpudesk {
namespace {

/// Among the global files, which ssh only reads and few people configure, so that the user's own stay in force.
QStringList trustedKeysOption(QString path)
{
    const QString quoted = '"' + path.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
    return {"-o", "GlobalKnownHostsFile=/etc/ssh/ssh_known_hosts /etc/ssh/ssh_known_hosts2 " + quoted};
}

/// Not -J: ssh would hand the name of the configuration file to a shell unquoted.
QStringList gatewayOption(const SshRoute &route, const QString &configFile)
{
    const QStringList words = trustedKeysOption(route.trustedKeysFile) + sshDestination(*route.gateway, configFile);
    return {"-o", "ProxyCommand=ssh -W '[%h]:%p' " + shellQuote(words).replace('%', "%%")};
}

} // namespace

QStringList sshCommand(const SshRoute &route)
{
    // A terminal may start in another folder.
    const bool isFile = !route.configFile.isEmpty() && route.configFile != "none";
    const QString configFile = isFile ? QDir().absoluteFilePath(route.configFile) : route.configFile;
    return QStringList{"ssh"} + trustedKeysOption(route.trustedKeysFile)
           + (route.gateway ? gatewayOption(route, configFile) : QStringList())
           + sshDestination(route.target, configFile);
}

QStringList sshDestination(const SshTarget &target, const QString &configFile)
{
    QStringList arguments;
    if (!configFile.isEmpty())
        arguments << "-F" << configFile;
    if (!target.user.isEmpty())
        arguments << "-l" << target.user;
    if (target.port != 0)
        arguments << "-p" << QString::number(target.port);
    return arguments + QStringList{"--", target.host};
}

} // namespace gpudesk
