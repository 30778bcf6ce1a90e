#include "core/protocol/Readings.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

namespace gpudesk::protocol {
namespace {

/// What is unknown is left out, as every client gets every reading.
QJsonObject onlyTheseFields(const QJsonObject &object, std::initializer_list<const char *> keys)
{
    QJsonObject kept;
    for (const char *key : keys) {
        if (const QJsonValue value = object[key]; !value.isNull() && !value.isUndefined())
            kept[key] = value;
    }
    return kept;
}

QJsonObject sharedProcess(const GpuProcess &process)
{
    QJsonObject object = onlyTheseFields(process.toJson(), {"pid", "user", "container", "graphics_only", "mig_device",
                                                            "age_s", "memory_mib", "cpu_percent", "host_memory_mib"});
    object["command"] = process.program();
    object["identity"] = process.identity;
    return object;
}

/// All but its processes is about the card itself.
QJsonObject sharedGpu(const Gpu &gpu)
{
    QJsonObject object = gpu.toJson();
    object.remove("health");
    for (auto field = object.begin(); field != object.end();)
        field = field->isNull() ? object.erase(field) : field + 1;
    object["processes"] = json::array(gpu.processes, sharedProcess);
    return object;
}

QJsonObject groupsOfOwners(const HostSnapshot &snapshot)
{
    QJsonObject groups;
    for (const Gpu &gpu : snapshot.gpus) {
        for (const GpuProcess &process : gpu.processes) {
            if (snapshot.groups.contains(process.user))
                groups[process.user] = QJsonArray::fromStringList(snapshot.groups[process.user]);
        }
    }
    return groups;
}

/// The server's own sentence may quote anything that a tool or a start-up file printed.
QString problemAtServer(HostState state)
{
    const auto withAdvice = [](const QString &cause) {
        return cause + ' ' + Tr::tr("The lab's administrator can find the cause with gpudesk-server check.");
    };
    switch (state) {
    case HostState::Ok:
    case HostState::Pending:
        return {};
    case HostState::Offline:
        return Tr::tr("The server contacts no host, because its lab file says \"offline = true\".");
    case HostState::Unreachable:
        return withAdvice(Tr::tr("The server cannot reach this host."));
    case HostState::Untrusted:
        return withAdvice(Tr::tr("The server does not trust the key of this host."));
    case HostState::LoginFailed:
        return withAdvice(Tr::tr("The server cannot log in to this host."));
    case HostState::Timeout:
        return withAdvice(Tr::tr("The host does not answer the server in time."));
    case HostState::NoGpuTool:
        return withAdvice(Tr::tr("The server finds no nvidia-smi, amd-smi or rocm-smi on this host."));
    case HostState::DriverFault:
        return withAdvice(Tr::tr("The host's GPU driver reports a fault."));
    }
    Q_UNREACHABLE();
}

} // namespace

QJsonObject sharedReading(const HostSnapshot &snapshot)
{
    HostSnapshot bare = snapshot;
    bare.gpus.clear();
    bare.facts.reset();
    bare.lastKnown.reset();
    QJsonObject object = onlyTheseFields(bare.toJson(), {"name", "state", "taken_at", "driver", "cuda", "system"});
    object["gpus"] = json::array(snapshot.gpus, sharedGpu);
    object["groups"] = groupsOfOwners(snapshot);
    if (snapshot.lastKnown)
        object["last_known"] = sharedReading(*snapshot.lastKnown);
    return object;
}

QJsonObject sharedFacts(const HostFacts &facts)
{
    const auto home = std::ranges::find(facts.folders, false, &Folder::isScratch);
    HostFacts common = facts;
    common.folders.removeIf([](const Folder &folder) { return !folder.isScratch; });
    common.software.removeIf(
        [&](const Software &each) { return home != facts.folders.end() && each.place.startsWith(home->path + '/'); });
    return onlyTheseFields(common.toJson(), {"taken_at", "os", "kernel", "architecture", "processor", "software",
                                             "checked", "modules", "storage"});
}

HostSnapshot readingFromJson(const QJsonObject &object, Seconds skew)
{
    HostSnapshot snapshot = HostSnapshot::fromJson(object);
    snapshot.problem = problemAtServer(snapshot.state);
    snapshot.takenAt += skew;
    if (snapshot.facts)
        snapshot.facts->takenAt += skew;
    const QJsonArray gpus = object["gpus"].toArray();
    for (qsizetype gpu = 0; gpu < gpus.size(); ++gpu) {
        QList<GpuProcess> &processes = snapshot.gpus[gpu].processes;
        for (qsizetype process = 0; process < processes.size(); ++process)
            processes[process].identity = gpus[gpu]["processes"][process]["identity"].toString();
    }
    const QJsonObject groups = object["groups"].toObject();
    for (auto owner = groups.begin(); owner != groups.end(); ++owner)
        snapshot.groups.insert(owner.key(), owner->toVariant().toStringList());
    if (object["last_known"].isObject() && snapshot.state != HostState::Ok)
        snapshot.lastKnown =
            std::make_shared<const HostSnapshot>(readingFromJson(object["last_known"].toObject(), skew));
    return snapshot;
}

} // namespace gpudesk::protocol
