#include "core/lab/Lab.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace gpudesk {

std::optional<SshTarget> SshTarget::parse(const QString &text)
{
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(R"((?:(?<user>\w[\w.@-]*)@)?)"
                                            R"((?:(?<name>[A-Za-z0-9][\w.-]*)|\[(?<ipv6>[0-9A-Fa-f:.]+)\]))"
                                            R"((?::(?<port>[1-9]\d{0,4}))?)"));
    const QRegularExpressionMatch match = pattern.match(text);
    const int port = match.captured("port").toInt();
    if (!match.hasMatch() || port > 65535)
        return std::nullopt;
    return SshTarget{match.captured("name") + match.captured("ipv6"), match.captured("user"), port};
}

QString SshTarget::toString() const
{
    return (user.isEmpty() ? QString() : user + '@') + (host.contains(':') ? '[' + host + ']' : host)
           + (port == 0 ? QString() : ':' + QString::number(port));
}

Result<ServerAddress> ServerAddress::parse(const QString &text)
{
    const QString typed = text.trimmed();
    const QString localPrefix = "unix:";
    if (typed.startsWith(localPrefix) && typed != localPrefix)
        return ServerAddress{std::nullopt, typed.mid(localPrefix.size())};
    const qsizetype colon = typed.indexOf(":/");
    const std::optional<SshTarget> target = SshTarget::parse(colon < 0 ? typed : typed.left(colon));
    if (!target || typed.contains("://")) {
        return Error::badArguments(Tr::tr(R"(A server is an ssh_config alias or [user@]host[:port], or unix:PATH on )"
                                          R"(this computer, not "%1".)")
                                       .arg(text));
    }
    return ServerAddress{target, colon < 0 ? QString(usualSocket) : typed.mid(colon + 1)};
}

QString ServerAddress::toString() const
{
    if (!host)
        return "unix:" + socket;
    return host->toString() + (socket == usualSocket ? QString() : ':' + socket);
}

QString policyWord(BookingPolicy policy)
{
    switch (policy) {
    case BookingPolicy::Recommended:
        return Tr::tr("recommended");
    case BookingPolicy::Required:
        return Tr::tr("required");
    case BookingPolicy::Closed:
        return Tr::tr("closed");
    case BookingPolicy::Optional:
        break;
    }
    return Tr::tr("optional");
}

QString schedulerCode(Scheduler scheduler)
{
    return scheduler == Scheduler::Slurm ? "slurm" : "gridengine";
}

QString schedulerTitle(Scheduler scheduler)
{
    return scheduler == Scheduler::Slurm ? "Slurm" : "Grid Engine";
}

bool LabHost::isThisComputer() const
{
    if (ssh)
        return false;
    // des01 and des01.lab both name the machine des01.lab.example.edu. A machine that calls itself only des01 may or
    // may not be des01.lab, and SSH is right either way.
    static const QString machine = QSysInfo::machineHostName().toLower() + '.';
    return name == "local" || machine.startsWith(name.toLower() + '.');
}

Result<LabHost> LabHost::inEnvironment(const QString &environmentName) const
{
    LabHost changed = *this;
    QStringList names;
    for (const HostEnvironment &alternative : alternatives) {
        names << alternative.name;
        if (alternative.name == environmentName)
            changed.environment = alternative;
    }
    if (environmentName.isEmpty() || names.contains(environmentName))
        return changed;
    return Error::badArguments(
        names.isEmpty()
            ? Tr::tr("The lab file gives %1 no \"environments\" to choose from.").arg(name)
            : Tr::tr("%1 has no environment \"%2\". Choose from: %3.").arg(name, environmentName, names.join(", ")));
}

Lab Lab::thisComputer()
{
    Lab lab;
    lab.hosts.emplaceBack().name = "local";
    return lab;
}

QString Lab::personBehind(const QString &login) const
{
    for (auto person = people.cbegin(); person != people.cend(); ++person) {
        if (person->otherLogins.contains(login))
            return person.key();
    }
    return login;
}

const LabHost *Lab::host(const QString &hostName) const
{
    const auto found = std::ranges::find(hosts, hostName, &LabHost::name);
    return found == hosts.end() ? nullptr : &*found;
}

Result<LabHost> Lab::requireHost(const QString &hostName) const
{
    if (const LabHost *found = host(hostName))
        return *found;
    return Error::badArguments(Tr::tr("The lab has no host \"%1\". The nearest name is \"%2\".")
                                   .arg(hostName, nearestWord(hostName, hostNames())));
}

QStringList Lab::hostNames() const
{
    QStringList names;
    for (const LabHost &each : hosts)
        names << each.name;
    return names;
}

QStringList Lab::groups() const
{
    QStringList names;
    for (const LabHost &each : hosts)
        names << each.group;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Result<QList<LabHost>> Lab::requireGroup(const QString &typed) const
{
    const QStringList names = groups();
    if (names.isEmpty()) {
        return Error::badArguments(
            Tr::tr("The lab has no groups. In the lab file, give the hosts of a room one, as in: group = \"Room 1\""));
    }
    const auto alike =
        std::ranges::find(names, typed.toCaseFolded(), [](const QString &each) { return each.toCaseFolded(); });
    if (alike == names.end()) {
        return Error::badArguments(
            Tr::tr("The lab has no group \"%1\". The nearest name is \"%2\".").arg(typed, nearestWord(typed, names)));
    }
    const QString group = names.contains(typed) ? typed : *alike;
    QList<LabHost> members = hosts;
    members.removeIf([&group](const LabHost &each) { return each.group != group; });
    return members;
}

QList<LabHost> Lab::hostsByGroup() const
{
    QHash<QString, int> sizes;
    for (const LabHost &each : hosts)
        sizes[each.group] += each.group.isEmpty() ? 0 : 1;
    const auto rank = [&](const LabHost &each) { return std::pair(sizes[each.group], each.group); };
    QList<LabHost> sorted = hosts;
    if (!std::ranges::is_sorted(hosts, {}, rank)) // Most labs are, and moving hundreds of hosts takes milliseconds.
        std::ranges::stable_sort(sorted, {}, rank);
    return sorted;
}

LabHost Lab::localHost() const
{
    const auto found = std::ranges::find_if(hosts, &LabHost::isThisComputer);
    if (found != hosts.end())
        return *found;
    LabHost unlisted = thisComputer().hosts.first();
    if (host(unlisted.name)) // As in a server's lab file, where that is the server's machine.
        unlisted.name = QSysInfo::machineHostName();
    return unlisted;
}

QStringList Lab::scratchOf(const LabHost &host) const
{
    QStringList folders = scratch + host.storage.keys();
    folders.removeDuplicates();
    return folders;
}

bool Lab::hasRemoteHosts() const
{
    return !std::ranges::all_of(hosts, &LabHost::isThisComputer);
}

QList<LabHost> Lab::loginNodes() const
{
    QList<LabHost> found = hosts;
    found.removeIf([](const LabHost &each) { return !each.scheduler; });
    return found;
}

} // namespace gpudesk
