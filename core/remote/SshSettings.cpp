#include "core/remote/SshSettings.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/Person.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

#include <libssh/libssh.h>

namespace gpudesk {
namespace {

/// `ssh -G` leaves ~, ${VARIABLES} and the % tokens of ssh_config(5) in most paths.
QString expandPath(const QString &path, const SshSettings &settings, const SshTarget &target)
{
    const QHash<QChar, QString> tokens{{'%', "%"},
                                       {'d', QDir::homePath()},
                                       {'h', settings.hostName},
                                       {'l', QSysInfo::machineHostName()},
                                       {'n', target.host},
                                       {'p', QString::number(settings.port)},
                                       {'r', settings.user},
                                       {'u', localUserName()}};
    const bool inHome = path.startsWith("~/");
    QString expanded = inHome ? QDir::homePath() : QString();
    for (qsizetype i = inHome ? 1 : 0; i < path.size(); ++i) {
        const bool isToken = path[i] == '%' && i + 1 < path.size() && tokens.contains(path[i + 1]);
        expanded += isToken ? tokens[path[++i]] : QString(path[i]);
    }
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    for (const QRegularExpressionMatch &match : variable.globalMatch(path))
        expanded.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1))));
    return expanded;
}

/// The paths are joined by blanks and not quoted, so a word that starts no path continues the one before it.
QStringList splitPaths(const QString &joined)
{
    QStringList paths;
    for (const QString &word : joined.split(' ', Qt::SkipEmptyParts)) {
        if (paths.isEmpty() || QStringView(u"/~%").contains(word.front()))
            paths << word;
        else
            paths.last() += ' ' + word;
    }
    return paths;
}

Result<QString> dumpWithOpenSsh(const QString &ssh, const SshTarget &target, const QString &configFile, Seconds timeout)
{
    QStringList arguments{"-G"};
    if (!configFile.isEmpty())
        arguments << "-F" << configFile;
    if (!target.user.isEmpty())
        arguments << "-l" << target.user;
    if (target.port != 0)
        arguments << "-p" << QString::number(target.port);

    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(ssh, arguments << "-T"
                                 << "--" << target.host);
    if (!process.waitForFinished(static_cast<int>(timeout / 1ms)))
        return Error{"timeout", Tr::tr("ssh did not finish reading its configuration: %1.").arg(process.errorString())};
    if (process.exitCode() != 0) {
        return Error{"unreachable",
                     Tr::tr("ssh cannot read its configuration: %1")
                         .arg(printable(QString::fromLocal8Bit(process.readAllStandardError())).simplified())};
    }
    return QString::fromLocal8Bit(process.readAllStandardOutput());
}

/// What libssh makes of the configuration, in the form of `ssh -G`.
Result<QString> dumpWithLibssh(const SshTarget &target, const QString &configFile)
{
    const std::unique_ptr<ssh_session_struct, decltype(&ssh_free)> session(ssh_new(), ssh_free);
    ssh_options_set(session.get(), SSH_OPTIONS_HOST, qUtf8Printable(target.host));
    if (ssh_options_parse_config(session.get(), configFile.isEmpty() ? nullptr : qUtf8Printable(configFile)) != SSH_OK)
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
    return lines.join('\n');
}

} // namespace

Result<SshSettings> SshSettings::resolve(const SshTarget &target, const QString &configFile, Seconds timeout)
{
    const QString ssh = QStandardPaths::findExecutable("ssh");
    const Result<QString> dump =
        ssh.isEmpty() ? dumpWithLibssh(target, configFile) : dumpWithOpenSsh(ssh, target, configFile, timeout);
    return dump ? parse(*dump, target) : dump.error();
}

Result<SshSettings> SshSettings::parse(const QString &dump, const SshTarget &target)
{
    QHash<QString, QStringList> values;
    for (const QString &line : dump.split('\n'))
        values[line.section(' ', 0, 0)] << line.section(' ', 1);
    const auto value = [&](const char *key) { return values.value(key).value(0); };

    // Going around a proxy could reach quite another machine of the same name.
    if (!value("proxyjump").isEmpty() || !value("proxycommand").isEmpty()) {
        return Error{"unreachable", Tr::tr("The SSH configuration reaches %1 through ProxyJump or ProxyCommand, which "
                                           "this version of gpudesk does not support.")
                                        .arg(target.host)};
    }

    SshSettings settings;
    settings.hostName = value("hostname");
    settings.port = value("port").toInt();
    settings.user = value("user");
    settings.hostKeyAlias = value("hostkeyalias");
    settings.identitiesOnly = value("identitiesonly") == "yes";
    for (const QString &path : values.value("identityfile"))
        settings.identityFiles << expandPath(path, settings, target);
    settings.identityFiles.removeDuplicates();
    for (const QString &path : splitPaths(value("userknownhostsfile")) + splitPaths(value("globalknownhostsfile")))
        settings.knownHostsFiles << expandPath(path, settings, target);

    const QString agent = value("identityagent");
    if (agent.isEmpty() || agent == "SSH_AUTH_SOCK")
        settings.agentSocket = qEnvironmentVariable("SSH_AUTH_SOCK");
    else if (agent.startsWith('$') && !agent.startsWith("${"))
        settings.agentSocket = qEnvironmentVariable(qPrintable(agent.mid(1)));
    else if (agent != "none")
        settings.agentSocket = expandPath(agent, settings, target);
    return settings;
}

} // namespace gpudesk
