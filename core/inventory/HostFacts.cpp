#include "core/inventory/HostFacts.h"

#include "core/inventory/JsonFields.h"

namespace gpudesk {
namespace {

constexpr json::Field<HostFacts, QString> factTexts[]{
    {"os", &HostFacts::os},
    {"kernel", &HostFacts::kernel},
    {"architecture", &HostFacts::architecture},
    {"processor", &HostFacts::processor},
};

/// In the order of their enumerations.
const QStringList dockerCodes{"", "allowed", "denied", "stopped"};
const QStringList folderCodes{"ok", "missing", "no-answer"};

QJsonObject softwareToJson(const Software &software)
{
    return {{"name", software.name}, {"version", json::orNull(software.version)}, {"place", software.place}};
}

Software softwareFromJson(const QJsonObject &object)
{
    return {object["name"].toString(), object["version"].toString(), object["place"].toString()};
}

QJsonObject folderToJson(const Folder &folder)
{
    return {{"path", folder.path},
            {"kind", folder.isScratch ? "scratch" : "home"},
            {"state", folderCodes.at(static_cast<int>(folder.state))},
            {"total_mib", json::orNull(folder.totalMib)},
            {"free_mib", json::orNull(folder.freeMib)}};
}

Folder folderFromJson(const QJsonObject &object)
{
    const qsizetype state = folderCodes.indexOf(object["state"].toString());
    return {object["path"].toString(), object["kind"] == "scratch",
            state < 0 ? Folder::State::NoAnswer : static_cast<Folder::State>(state), json::number(object["total_mib"]),
            json::number(object["free_mib"])};
}

} // namespace

QStringList HostFacts::versionsOf(const QString &name) const
{
    QStringList versions;
    for (const Software &each : software) {
        if (each.name == name && !each.version.isEmpty() && !versions.contains(each.version))
            versions << each.version;
    }
    return versions;
}

QJsonObject HostFacts::toJson() const
{
    QJsonObject object{{"taken_at", formatIso(takenAt)},
                       {"software", json::array(software, softwareToJson)},
                       {"checked", QJsonArray::fromStringList(checked)},
                       {"docker_access", json::orNull(dockerCodes.at(static_cast<int>(docker)))},
                       {"modules", QJsonArray::fromStringList(modules)},
                       {"storage", json::array(folders, folderToJson)}};
    json::writeFields(object, *this, factTexts);
    return object;
}

HostFacts HostFacts::fromJson(const QJsonObject &object)
{
    HostFacts facts;
    facts.takenAt = instantFromJson(object["taken_at"]);
    facts.software = json::list(object["software"], softwareFromJson);
    facts.checked = object["checked"].toVariant().toStringList();
    facts.docker =
        static_cast<DockerAccess>(std::max<qsizetype>(0, dockerCodes.indexOf(object["docker_access"].toString())));
    facts.modules = object["modules"].toVariant().toStringList();
    facts.folders = json::list(object["storage"], folderFromJson);
    json::readFields(object, facts, factTexts);
    return facts;
}

Instant instantFromJson(const QJsonValue &value)
{
    const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODate);
    return time.isValid() ? toInstant(time) : Instant();
}

} // namespace gpudesk
