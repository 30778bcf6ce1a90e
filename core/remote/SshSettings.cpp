#include "core/remote/SshSettings.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/Person.h"
#include "core/remote/KnownHosts.h"
#include "core/remote/SshConfigDump.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

#include <unistd.h>

namespace gpudesk {
namespace {

/// Where ssh would send no keep-alives. Short enough for any router to remember the connection.
constexpr Seconds usualAliveInterval = 15s;
constexpr int usualAliveCountMax = 3;

/// The lines of `ssh -G` by their keywords.
class ConfigValues
{
public:
    explicit ConfigValues(const QString &dump)
    {
        for (const QString &line : dump.split('\n'))
            m_values[line.section(' ', 0, 0)] << line.section(' ', 1);
    }

    QStringList all(const QString &keyword) const { return m_values.value(keyword.toLower()); }
    QString operator[](const QString &keyword) const { return all(keyword).value(0); }
    bool isOff(const QString &keyword) const { return QStringList{"no", "false", "none"}.contains((*this)[keyword]); }
    bool isOn(const QString &keyword) const { return !(*this)[keyword].isEmpty() && !isOff(keyword); }

    QStringList thoseOn(QStringList keywords) const
    {
        keywords.removeIf([this](const QString &keyword) { return !isOn(keyword); });
        return keywords;
    }

private:
    QHash<QString, QStringList> m_values;
};

using Tokens = QHash<QChar, QString>;

/// The % tokens of ssh_config(5) that name the host and the user.
Tokens hostTokens(const SshSettings &settings)
{
    return {{'h', settings.hostName},
            {'k', settings.hostKeyAlias.isEmpty() ? settings.alias : settings.hostKeyAlias},
            {'n', settings.alias},
            {'p', QString::number(settings.port)},
            {'r', settings.user}};
}

QString expandTokens(const QString &text, Tokens tokens)
{
    tokens.insert('%', "%");
    QString expanded;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool isToken = text[i] == '%' && i + 1 < text.size() && tokens.contains(text[i + 1]);
        expanded += isToken ? tokens[text[++i]] : QString(text[i]);
    }
    return expanded;
}

/// `ssh -G` leaves ~, ${VARIABLES} and tokens in most paths.
QString expandPath(const QString &path, const SshSettings &settings)
{
    Tokens tokens = hostTokens(settings);
    tokens.insert({{'d', QDir::homePath()},
                   {'i', QString::number(getuid())},
                   {'L', QSysInfo::machineHostName().section('.', 0, 0)},
                   {'l', QSysInfo::machineHostName()},
                   {'u', localUserName()}});
    QString expanded = expandTokens(path.startsWith("~/") ? "%d" + path.mid(1) : path, tokens);
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    for (const QRegularExpressionMatch &match : variable.globalMatch(path))
        expanded.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1))));
    return expanded;
}

QStringList expandPaths(const QStringList &paths, const SshSettings &settings)
{
    QStringList expanded;
    for (const QString &path : paths)
        expanded << expandPath(path, settings);
    expanded.removeDuplicates();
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

/// A token may stand inside quotes of either kind, so no quoting of ours would be right. Its value must need none.
Result<QString> expandProxyCommand(const QString &command, const SshSettings &settings)
{
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern(R"([\w:][\w.:@-]*)"));
    const Tokens tokens = hostTokens(settings);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (command.contains(QString('%') + token.key()) && !harmless.match(*token).hasMatch()) {
            return Error{"unreachable", Tr::tr("The ProxyCommand for %1 is not run, because \"%2\" is not safe to put "
                                               "into a shell command.")
                                            .arg(settings.alias, printable(*token))};
        }
    }
    return expandTokens(command, tokens);
}

/// The jump host of "ssh -W %h:%p HOST", the older way to say ProxyJump. In process, its prompts can be answered.
std::optional<SshTarget> jumpIn(QString proxyCommand)
{
    static const QRegularExpression forwarding(R"( -W ?(['"]?)(%h|\[%h\]):%p\1(?= |$))");
    if (!proxyCommand.contains(forwarding))
        return std::nullopt;
    QStringList words = proxyCommand.remove(forwarding).split(' ', Qt::SkipEmptyParts);
    words.removeAll("-q");
    return words.size() == 2 && words[0] == "ssh" ? SshTarget::parse(words[1]) : std::nullopt;
}

Result<> readProxy(const ConfigValues &values, SshSettings &settings)
{
    for (const QString &hop : expandTokens(values["ProxyJump"], hostTokens(settings)).split(',', Qt::SkipEmptyParts)) {
        const std::optional<SshTarget> jump = SshTarget::parse(hop.startsWith("ssh://") ? hop.section("//", 1) : hop);
        if (!jump) {
            return Error{"unreachable", Tr::tr("The ProxyJump for %1 must be [user@]host[:port], not \"%2\".")
                                            .arg(settings.alias, printable(hop))};
        }
        settings.jumps << *jump;
    }
    if (values["ProxyCommand"].isEmpty())
        return Done();
    if (values.isOn("ProxyUseFdpass")) {
        return Error{"unreachable",
                     Tr::tr("The SSH configuration for %1 uses ProxyUseFdpass, which gpudesk cannot honour.")
                         .arg(settings.alias)};
    }
    if (const std::optional<SshTarget> jump = jumpIn(values["ProxyCommand"])) {
        settings.jumps << *jump;
        return Done();
    }
    const Result<QString> command = expandProxyCommand(values["ProxyCommand"], settings);
    if (!command)
        return command.error();
    settings.proxyCommand = *command;
    return Done();
}

QStringList readLoginMethods(const ConfigValues &values)
{
    const QHash<QString, QString> switches{{"publickey", "PubkeyAuthentication"},
                                           {"keyboard-interactive", "KbdInteractiveAuthentication"},
                                           {"password", "PasswordAuthentication"}};
    QStringList methods = values["PreferredAuthentications"].split(',', Qt::SkipEmptyParts);
    if (methods.isEmpty())
        methods = QStringList{"publickey", "keyboard-interactive", "password"};
    methods.removeIf([&](const QString &name) { return !switches.contains(name) || values.isOff(switches[name]); });
    return methods;
}

QString readAgentSocket(const QString &agent, const SshSettings &settings)
{
    if (agent.isEmpty() || agent == "SSH_AUTH_SOCK")
        return qEnvironmentVariable("SSH_AUTH_SOCK");
    if (agent.startsWith('$') && !agent.startsWith("${"))
        return qEnvironmentVariable(qPrintable(agent.mid(1)));
    return agent == "none" ? QString() : expandPath(agent, settings);
}

void readKeysAndLogin(const ConfigValues &values, SshSettings &settings)
{
    settings.knownHostsFiles =
        expandPaths(splitPaths(values["UserKnownHostsFile"]) + splitPaths(values["GlobalKnownHostsFile"]), settings);
    if (values.isOn("RevokedHostKeys"))
        settings.revokedKeysFile = expandPath(values["RevokedHostKeys"], settings);
    settings.loginMethods = readLoginMethods(values);
    settings.identityFiles = expandPaths(values.all("IdentityFile"), settings);
    settings.certificateFiles = expandPaths(values.all("CertificateFile"), settings);
    settings.identitiesOnly = values.isOn("IdentitiesOnly");
    settings.agentSocket = readAgentSocket(values["IdentityAgent"], settings);
    settings.batchMode = values.isOn("BatchMode");
}

} // namespace

QString SshSettings::endpoint() const
{
    return Tr::tr("%1 port %2").arg(hostName, QString::number(port));
}

QString SshSettings::keyEntryName() const
{
    return hostKeyAlias.isEmpty() ? KnownHosts::entryName(hostName, port) : hostKeyAlias;
}

Result<SshSettings> SshSettings::resolve(const SshTarget &target, const QString &configFile, Seconds timeout)
{
    const Result<SshConfigDump> dump = SshConfigDump::of(target, configFile, timeout);
    if (!dump)
        return dump.error();
    Result<SshSettings> settings = parse(dump->text, target);
    if (settings)
        settings->warning = dump->warning;
    return settings;
}

Result<SshSettings> SshSettings::parse(const QString &dump, const SshTarget &target)
{
    const ConfigValues values(dump);
    SshSettings settings;
    settings.alias = target.host;
    settings.hostName = values["HostName"];
    settings.port = values["Port"].toInt();
    settings.user = values["User"];
    settings.hostKeyAlias = values["HostKeyAlias"];

    const Seconds interval(values["ServerAliveInterval"].toInt());
    const int countMax = values["ServerAliveCountMax"].toInt();
    settings.aliveInterval = interval > 0s ? interval : usualAliveInterval;
    settings.aliveCountMax = countMax > 0 ? countMax : usualAliveCountMax;

    // Before OpenSSH 8.5, PubkeyAcceptedAlgorithms had the other name.
    settings.algorithms = {
        values["HostKeyAlgorithms"].toLatin1(),
        (values.all("PubkeyAcceptedAlgorithms") + values.all("PubkeyAcceptedKeyTypes")).value(0).toLatin1(),
        values["KexAlgorithms"].toLatin1(), values["Ciphers"].toLatin1(), values["MACs"].toLatin1()};
    settings.unhonoured = {
        values.thoseOn({"BindAddress", "BindInterface"}), values.thoseOn({"KnownHostsCommand", "VerifyHostKeyDNS"}),
        values.thoseOn({"ControlPath", "GSSAPIAuthentication", "HostbasedAuthentication", "PKCS11Provider"})};

    readKeysAndLogin(values, settings);
    if (const Result<> proxy = readProxy(values, settings); !proxy)
        return proxy.error();
    return settings;
}

QString describeUnhonoured(const QStringList &features)
{
    if (features.isEmpty())
        return {};
    return Tr::tr("If ssh works, it may be through %1, which gpudesk cannot honour.").arg(features.join(", "));
}

} // namespace gpudesk
