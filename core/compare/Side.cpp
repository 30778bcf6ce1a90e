#include "core/compare/Side.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

template <typename Items, typename Field>
QString namesOf(const Items &items, Field field)
{
    QStringList names;
    for (const auto &item : items)
        names << std::invoke(field, item);
    return names.join(", ");
}

} // namespace

Result<Side> Side::of(const BenchRun &run, const QString &host, const QString &deviceId)
{
    const auto chosen = host.isEmpty() ? run.hosts.begin() : std::ranges::find(run.hosts, host, &RunHost::name);
    if (chosen == run.hosts.end()) {
        return Error::badArguments(
            Tr::tr("Run %1 has no host \"%2\". It has: %3.").arg(run.id, host, namesOf(run.hosts, &RunHost::name)));
    }
    Side side{run.on(*chosen), deviceId};
    if (deviceId.isEmpty())
        return side;

    const QList<Version> devices = devicesIn(side.run);
    if (std::ranges::find(devices, deviceId, &Version::deviceId) == devices.end()) {
        return Error::badArguments(Tr::tr("Run %1 did not use a device \"%2\" of %3. It used: %4.")
                                       .arg(run.id, deviceId, chosen->name, namesOf(devices, &Version::deviceId)));
    }
    const auto isElsewhere = [&](const Version &version) { return version.deviceId != deviceId; };
    side.run.results.removeIf(isElsewhere);
    side.run.skipped.removeIf(isElsewhere);
    return side;
}

QString Side::place() const
{
    return deviceId.isEmpty() ? host() : host() + ' ' + deviceId;
}

QString Side::describe() const
{
    return joinDotted(QStringList{host()} << describeDevicesIn(run) << Tr::tr("run %1").arg(run.id) << run.name);
}

QString likeliestHost(const BenchRun &run, const BenchRun &other)
{
    QStringList shared;
    for (const RunHost &host : run.hosts) {
        if (std::ranges::count(other.hosts, host.name, &RunHost::name) > 0)
            shared << host.name;
    }
    // Both sides must make the same choice, in whatever order their runs list the hosts.
    return shared.isEmpty() ? run.hosts.value(0).name : std::ranges::min(shared);
}

QList<Version> devicesIn(const BenchRun &run)
{
    QList<Version> devices;
    const auto note = [&](const Version &version) {
        if (version.isOnOneDevice() && std::ranges::count(devices, version.deviceId, &Version::deviceId) == 0)
            devices << version;
    };
    std::ranges::for_each(run.results, note);
    std::ranges::for_each(run.skipped, note);
    return devices;
}

QString hardwareNameOf(const RunHost &host, const Version &version)
{
    return version.backend == "cpu" && host.runner.contains("cpu") ? host.cpuTitle() : version.device;
}

QStringList describeDevicesIn(const BenchRun &run)
{
    QStringList devices;
    for (const Version &each : devicesIn(run))
        devices << each.deviceId + ": " + hardwareNameOf(run.hosts.value(0), each);
    return devices;
}

} // namespace gpudesk
