#include "core/setup/Setup.h"

#include "core/base/Files.h"
#include "core/base/SharedHome.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/LabFile.h"
#include "core/lab/Notation.h"
#include "core/remote/PersonalAccess.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gpudesk {
namespace {

constexpr int setupFormat = 1;
constexpr int setupLimitMib = 4;

/// "me@gpu1:2222" is called gpu1-2222, since another port is usually another machine.
Result<LabHost> hostFrom(const QString &text)
{
    const std::optional<SshTarget> target = SshTarget::parse(text);
    if (!target) {
        return Error::badArguments(
            Tr::tr("\"%1\" is not a host. Write a name, a range such as des[01-18].lab, or user@host:port.")
                .arg(printable(text)));
    }
    LabHost host;
    host.name = target->host.contains(':') ? "ip-" + QString(target->host).replace(':', '-') : target->host;
    if (target->port != 0)
        host.name += '-' + QString::number(target->port);
    if (host.name != text)
        host.ssh = target;
    host.group = Tr::tr("My hosts");
    return host;
}

QJsonObject setupToJson(const Setup &setup)
{
    return {{"hosts", QJsonArray::fromStringList(setup.hosts)},
            {"login", setup.loginName},
            {"gateway", setup.gateway},
            {"server", setup.server}};
}

/// `after`, with what `stored` has gained since `before`, and without what it has lost.
QStringList mergedHosts(const QStringList &before, QStringList after, const QStringList &stored)
{
    after.removeIf([&](const QString &host) { return before.contains(host) && !stored.contains(host); });
    for (const QString &host : stored) {
        if (!before.contains(host) && !after.contains(host))
            after << host;
    }
    return after;
}

} // namespace

Result<> Setup::check() const
{
    if (const Result<PersonalAccess> access = PersonalAccess::parse(loginName, gateway); !access)
        return access.error();
    const Result<LabFile> file = labFile.isEmpty() ? LabFile{Lab::thisComputer(), {}} : LabFile::read(labFile);
    const Result<Lab> lab = file ? appliedTo(file->lab) : file.error();
    return lab ? Result<>(Done()) : lab.error();
}

Result<Lab> Setup::appliedTo(Lab lab) const
{
    if (!server.isEmpty()) {
        const Result<ServerAddress> address = ServerAddress::parse(server);
        if (!address)
            return address.error();
        lab.server = *address;
    }
    QHash<QString, qsizetype> places;
    for (const LabHost &host : std::as_const(lab.hosts))
        places.insert(host.name.toLower(), places.size());
    for (const QString &entry : hosts) {
        const Result<QStringList> texts = expandRanges(entry);
        if (!texts)
            return texts.error();
        for (const QString &text : *texts) {
            const Result<LabHost> host = hostFrom(text);
            if (!host)
                return host.error();
            const qsizetype place = places.value(host->name.toLower(), lab.hosts.size());
            places.insert(host->name.toLower(), place);
            if (place == lab.hosts.size())
                lab.hosts << *host;
            else if (host->ssh) // "me@gpu1" says how to reach a gpu1 that is known already.
                lab.hosts[place].ssh = host->ssh;
        }
        if (lab.hosts.size() > mostHosts)
            return Error::badArguments(Tr::tr("A lab can have at most %1 hosts.").arg(mostHosts));
    }
    return lab;
}

QStringList splitHostList(const QString &text)
{
    static const QRegularExpression entry(R"((?:\[[^\]\n]*\]|[^\s,;])+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QStringList entries;
    for (const QRegularExpressionMatch &match : entry.globalMatch(text))
        entries << match.captured();
    entries.removeDuplicates();
    return entries;
}

bool SetupFile::exists() const
{
    return QFile::exists(m_path);
}

Result<QString> SetupFile::chosenLabFile() const
{
    const Result<QJsonObject> stored = read();
    return stored ? Result<QString>(stored->value("lab_file").toString()) : stored.error();
}

Result<Setup> SetupFile::setupOf(const QString &labFile) const
{
    const Result<QJsonObject> stored = read();
    if (!stored)
        return stored.error();
    const QJsonValue own = stored->value("labs")[labFile];
    return Setup{labFile, own["hosts"].toVariant().toStringList(), own["login"].toString(), own["gateway"].toString(),
                 own["server"].toString()};
}

Result<> SetupFile::save(const Setup &setup, const Setup &before) const
{
    return change([&](QJsonObject &stored) {
        QJsonObject labs = stored.value("labs").toObject();
        QJsonObject own = labs.value(setup.labFile).toObject();
        const QStringList hosts = mergedHosts(before.hosts, setup.hosts, own.value("hosts").toVariant().toStringList());
        const QJsonObject earlier = setupToJson(before);
        const QJsonObject later = setupToJson(setup);
        for (const QString &key : later.keys()) {
            if (later[key] != earlier[key])
                own[key] = later[key];
        }
        own["hosts"] = QJsonArray::fromStringList(hosts);
        labs[setup.labFile] = own;
        stored["labs"] = labs;
    });
}

Result<> SetupFile::choose(const QString &labFile) const
{
    return change([&](QJsonObject &stored) { stored["lab_file"] = labFile; });
}

Result<QJsonObject> SetupFile::read() const
{
    if (!exists())
        return QJsonObject{{"format", setupFormat}};
    const Result<QByteArray> contents = readFile(m_path, setupLimitMib);
    if (!contents)
        return contents.error();
    const QJsonObject stored = QJsonDocument::fromJson(*contents).object();
    const int format = stored["format"].toInt();
    if (format > setupFormat)
        return Error::badFile(Tr::tr("%1 was written by a newer gpudesk. Please update.").arg(m_path));
    if (format < 1)
        return Error::badFile(Tr::tr("%1 is damaged. Remove it, and set up your lab again.").arg(m_path));
    return stored;
}

Result<> SetupFile::change(const std::function<void(QJsonObject &)> &edit) const
{
    const Result<FileLock> lock = FileLock::take(m_path);
    Result<QJsonObject> stored = lock ? read() : lock.error();
    if (!stored)
        return stored.error();
    edit(*stored);
    return writeFile(m_path, QJsonDocument(*stored).toJson());
}

} // namespace gpudesk
