#include "core/watch/HostSheets.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/watch/Differences.h"
#include "core/watch/GpuSelection.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// Below this share of free space, the next checkpoint may not fit.
constexpr double nearlyFull = 0.05;

/// `pattern` with the number for its %1, or nothing if that is unknown.
QString worded(const QString &pattern, const Reading &value, int decimals = 0)
{
    return value ? pattern.arg(QLocale().toString(*value, 'f', decimals)) : QString();
}

/// "241 of 260 W"
QString partOf(const Reading &part, const Reading &whole, const QString &unit)
{
    if (part && whole)
        return Tr::tr("%1 of %2").arg(worded("%1", part), formatReading(whole, unit));
    return part ? formatReading(part, unit) : QString();
}

Sheet withoutUnknown(Sheet sheet)
{
    sheet.removeIf([](const SheetLine &line) { return line.value.isEmpty(); });
    return sheet;
}

QString describeLink(const Reading &generation, const Reading &width)
{
    return QString(worded("%1.0 ", generation) + worded("×%1", width)).trimmed();
}

QString describeDocker(DockerAccess access)
{
    switch (access) {
    case DockerAccess::Allowed:
        return Tr::tr("You may use it.");
    case DockerAccess::Denied:
        return Tr::tr("You may not use it: ask the host's administrator.");
    case DockerAccess::Stopped:
        return Tr::tr("Its daemon is not running.");
    case DockerAccess::Unknown:
        break;
    }
    return {};
}

SheetLine describeSoftware(const QString &name, const HostFacts &facts, const QString &declared)
{
    QStringList places;
    for (const Software &software : facts.software) {
        if (software.name == name)
            places << software.place;
    }
    const QString title = name == "cuda" ? Tr::tr("CUDA toolkit") : softwareTitle(name);
    if (places.isEmpty() && facts.checked.contains(name))
        return {title, Tr::tr("not found")};
    if (places.isEmpty())
        return {title, declared, Tr::tr("As the lab file declares it.")};
    const QStringList versions = facts.versionsOf(name);
    return {title, versions.isEmpty() ? Tr::tr("installed") : versions.join(", "),
            name == "docker" ? describeDocker(facts.docker) : places.join(", ")};
}

} // namespace

Sheet gpuSheet(const Gpu &gpu)
{
    const QString link = describeLink(gpu.pcieGeneration, gpu.pcieWidth);
    const QString bestLink = describeLink(gpu.pcieMaxGeneration, gpu.pcieMaxWidth);
    return withoutUnknown({
        {Tr::tr("Architecture"), gpu.architecture},
        {Tr::tr("Clock"), joinDotted({partOf(gpu.clockMhz, gpu.maxClockMhz, "MHz"), gpu.performanceState})},
        {Tr::tr("Memory clock"),
         joinDotted({worded("%1 MHz", gpu.memoryClockMhz), worded(Tr::tr("%1 % busy"), gpu.memoryActivityPercent)})},
        {Tr::tr("Power"),
         joinDotted({partOf(gpu.powerW, gpu.powerLimitW, "W"), worded(Tr::tr("fan %1 %"), gpu.fanPercent)})},
        {"PCIe", link == bestLink || bestLink.isEmpty() ? link : Tr::tr("%1, up to %2").arg(link, bestLink)},
        {Tr::tr("ECC errors"), joinDotted({worded(Tr::tr("%1 corrected"), gpu.eccCorrected),
                                           worded(Tr::tr("%1 uncorrected"), gpu.eccUncorrected)})},
        {Tr::tr("Compute mode"), gpu.computeMode},
        {Tr::tr("Bus"), gpu.busId},
        {"UUID", gpu.uuid},
    });
}

Sheet sliceSheet(const Gpu &gpu)
{
    Sheet sheet;
    for (const MigDevice &slice : gpu.migDevices) {
        QStringList users;
        for (const GpuProcess &process : gpu.processes) {
            if (process.migDevice == slice.index && !users.contains(ownerOf(process)))
                users << ownerOf(process);
        }
        sheet.append({Tr::tr("MIG slice %1").arg(slice.index),
                      joinDotted({formatMemory(slice.memoryUsedMib, slice.memoryTotalMib),
                                  worded(Tr::tr("%1 SMs"), slice.multiprocessors), users.join(", ")})});
    }
    return sheet;
}

Sheet systemSheet(const HostSnapshot &snapshot)
{
    const HostFacts facts = snapshot.facts.value_or(HostFacts());
    const HostSnapshot &source = snapshot.login.isEmpty() ? snapshot.latest() : snapshot;
    const SystemReadings &system = source.system;
    const Seconds uptime(std::llround(system.uptimeSeconds.value_or(0)));
    return withoutUnknown({
        {Tr::tr("System"), facts.os},
        {Tr::tr("Kernel", "of the operating system"), joinDotted({facts.kernel, facts.architecture})},
        {Tr::tr("Processor"), joinDotted({facts.processor, worded(Tr::tr("threads: %1"), system.processors)})},
        {Tr::tr("CPU use"), worded("%1 %", system.cpuPercent)},
        {Tr::tr("Load"),
         joinDotted({worded("%1", system.load1, 2), worded("%1", system.load5, 2), worded("%1", system.load15, 2)}),
         Tr::tr("Over 1, 5 and 15 minutes.")},
        {Tr::tr("Memory"),
         system.memoryTotalMib ? formatMemory(system.memoryUsedMib, system.memoryTotalMib) : QString()},
        {Tr::tr("Up for"), system.uptimeSeconds ? formatAge(uptime) : QString()},
        {Tr::tr("Your login"), source.login},
    });
}

Sheet softwareSheet(const HostOverview &overview)
{
    const HostSnapshot &latest = overview.snapshot.latest();
    const HostFacts facts = overview.snapshot.facts.value_or(HostFacts());
    const QMap<QString, QString> declared = declaredSoftware(overview.host);
    const QList<Difference> differences = differencesOf(overview.host, overview.snapshot);

    QStringList names{"driver", "cuda", "opencl", "python", "virtualenv", "tensorflow", "pytorch", "matlab", "docker"};
    if (!facts.versionsOf("rocm").isEmpty())
        names.insert(2, "rocm");
    names << declared.keys();
    names.removeDuplicates();

    Sheet sheet;
    for (const QString &name : std::as_const(names)) {
        SheetLine line = describeSoftware(name, facts, declared.value(name));
        if (name == "driver") {
            const QString supported = Tr::tr("Supports CUDA up to %1.").arg(latest.cudaVersion);
            line = {Tr::tr("Driver"), latest.driver, latest.cudaVersion.isEmpty() ? QString() : supported};
        }
        if (const auto found = std::ranges::find(differences, name, &Difference::subject); found != differences.end())
            line = {line.title, line.value, Tr::tr("The lab file declares %1.").arg(found->declared), true};
        sheet << line;
    }
    return withoutUnknown(sheet);
}

Sheet storageSheet(const HostOverview &overview)
{
    Sheet sheet;
    for (const Folder &folder : foldersOf(overview))
        sheet << describeFolder(overview.host, folder);
    if (!overview.snapshot.facts) {
        for (const auto &[path, size] : overview.host.storage.asKeyValueRange())
            sheet.append({path, size, Tr::tr("As the lab file declares it.")});
    }
    return sheet;
}

QList<Folder> foldersOf(const HostOverview &overview)
{
    QList<Folder> folders = overview.snapshot.facts.value_or(HostFacts()).folders;
    folders.removeIf([&](const Folder &folder) {
        return folder.isScratch && folder.state == Folder::State::Missing
               && !overview.host.storage.contains(folder.path);
    });
    return folders;
}

SheetLine describeFolder(const LabHost &host, const Folder &folder)
{
    if (folder.state == Folder::State::NoAnswer)
        return {folder.path, Tr::tr("no answer"), Tr::tr("Its file server may be down."), true};
    if (folder.state == Folder::State::Missing) {
        const QString declared = Tr::tr("The lab file declares %1.").arg(host.storage.value(folder.path));
        return {folder.path, Tr::tr("not found"), folder.isScratch ? declared : Tr::tr("Your home."), true};
    }
    const bool isNearlyFull = folder.freeMib < folder.totalMib.value_or(0) * nearlyFull;
    const QString kind = folder.isScratch ? Tr::tr("Scratch.") : Tr::tr("Your home. A quota may allow less.");
    return {folder.path, Tr::tr("%1 free of %2").arg(formatSize(folder.freeMib), formatSize(folder.totalMib)),
            isNearlyFull ? Tr::tr("Nearly full. %1").arg(kind) : kind, isNearlyFull};
}

QString scratchReminder()
{
    return Tr::tr("Files in scratch folders may be deleted without warning. Copy what you need to keep.");
}

QString describeAssignment(const HostSnapshot &snapshot)
{
    const std::optional<Assignment> &assignment = snapshot.latest().assignment;
    if (!assignment)
        return {};
    const QString variable = "CUDA_VISIBLE_DEVICES=" + assignment->value;
    if (!assignment->gpus)
        return Tr::tr("Assigned to you by the site: %1. Which of these cards that means cannot be told.").arg(variable);
    QList<int> indexes = *assignment->gpus;
    std::ranges::sort(indexes);
    const QString cards = indexes.isEmpty()     ? Tr::tr("no GPU")
                          : indexes.size() == 1 ? Tr::tr("GPU %1").arg(indexes.first())
                                                : Tr::tr("GPUs %1").arg(formatRanges(indexes));
    return Tr::tr("Assigned to you by the site: %1 (%2).").arg(cards, variable);
}

QString describeLastKnown(const HostSnapshot &snapshot, Instant now)
{
    return snapshot.lastKnown
               ? Tr::tr("Last known state, from %1 ago.").arg(formatAge(now - snapshot.lastKnown->takenAt))
               : QString();
}

QString selectionLine(const Gpu &gpu)
{
    return gpu.migDevices.isEmpty() && isCudaUuid(gpu.uuid) ? "export CUDA_VISIBLE_DEVICES=" + gpu.uuid : QString();
}

QString ownerOf(const GpuProcess &process)
{
    return process.user.isEmpty() ? Tr::tr("unknown") : process.user;
}

QStringList processCells(const Gpu &gpu, const GpuProcess &process)
{
    return {QString::number(gpu.index) + (process.migDevice ? QString(":%1").arg(*process.migDevice) : QString()),
            QString::number(process.pid),
            ownerOf(process),
            formatReading(process.memoryMib, "MiB"),
            formatReading(process.cpuPercent, "%"),
            formatSize(process.hostMemoryMib),
            process.age ? formatAge(*process.age) : unknownMark(),
            process.container,
            process.commandLine.isEmpty() ? process.command : process.commandLine};
}

QString describeEnding(const GpuProcess &process, const QString &host)
{
    return Tr::tr("%1\nIt has run on %2 for %3. What it has not saved will be lost.")
        .arg(process.commandLine.isEmpty() ? process.command : process.commandLine, host,
             process.age ? formatAge(*process.age) : unknownMark());
}

QString formatSize(const Reading &mebibytes)
{
    if (!(mebibytes >= 1024.0))
        return formatReading(mebibytes, "MiB");
    const bool isHuge = *mebibytes >= 0x1p20;
    const double size = *mebibytes / (isHuge ? 0x1p20 : 0x1p10);
    return formatReading(size, isHuge ? "TiB" : "GiB", size < 100 ? 1 : 0);
}

/// Qt's own word for bytes has one form for all numbers.
QString formatFileSize(qint64 bytes)
{
    return bytes < 1024 ? Tr::tr("%n byte(s)", nullptr, static_cast<int>(bytes))
                        : QLocale().formattedDataSize(bytes, 1);
}

QString formatAge(Seconds age)
{
    return formatDuration(age < 24h ? std::max(age, 0s) : std::chrono::floor<std::chrono::hours>(age));
}

} // namespace gpudesk
