#include "core/watch/HostOverview.h"

#include "core/base/Json.h"
#include "core/watch/Differences.h"

#include <algorithm>

namespace gpudesk {

HostOverview HostOverview::of(const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar, Instant now)
{
    return {host, snapshot, gpuStatuses(host, snapshot, calendar, now)};
}

int HostOverview::freeGpus() const
{
    return static_cast<int>(std::ranges::count(gpus, GpuState::Free, &GpuStatus::state));
}

int HostOverview::unknownGpus() const
{
    return static_cast<int>(std::ranges::count(gpus, GpuState::Unknown, &GpuStatus::state));
}

QString HostOverview::models() const
{
    QStringList names;
    for (const GpuStatus &gpu : gpus)
        names << shortGpuName(gpu.record.name);
    return countedNames(names);
}

QStringList HostOverview::cudaVersions() const
{
    QStringList versions =
        snapshot.facts ? snapshot.facts->versionsOf("cuda") : QStringList{host.software.value("cuda")};
    versions << snapshot.latest().cudaVersion;
    versions.removeAll(QString());
    versions.removeDuplicates();
    return versions;
}

QJsonObject HostOverview::toJson() const
{
    QJsonObject object = snapshot.toJson();
    QJsonArray cards;
    for (const GpuStatus &gpu : gpus) {
        if (!gpu.reading)
            continue;
        QJsonObject card = gpu.reading->toJson();
        card["state"] = gpu.coarseCode();
        card["detailed_state"] = stateCode(gpu.state);
        card["unbooked_users"] = QJsonArray::fromStringList(gpu.unbookedUsers);
        cards << card;
    }
    object["gpus"] = cards;
    object["this_computer"] = host.isThisComputer();
    object["differences"] = json::array(differencesOf(host, snapshot), &Difference::toJson);
    return object;
}

QStringList usersOf(const GpuStatus &gpu)
{
    QStringList users{gpu.booking.value_or(Booking()).user};
    for (const GpuProcess &process : workOn(gpu.reading.value_or(Gpu())))
        users << process.user;
    users.removeAll(QString());
    users.removeDuplicates();
    return users;
}

QString countedNames(const QStringList &names)
{
    QStringList counted;
    for (const QString &name : names) {
        if (!name.isEmpty())
            counted << (names.count(name) > 1 ? QString("%1× %2").arg(QString::number(names.count(name)), name) : name);
    }
    counted.removeDuplicates();
    return counted.join(", ");
}

} // namespace gpudesk
