#include "core/inventory/ProbeReadings.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// The words of /proc/PID/stat after the name.
enum StatWord { UserTicks = 11, SystemTicks = 12, StartTicks = 19, ResidentPages = 21 };

/**
 * Drivers list the pids of the machine's first namespace, and in a container those numbers lead to other processes.
 * There, a process must have a GPU open. The name would prove nothing, as the tool looks it up by the same pid;
 * unless there is no GPU to open, in which case the tool is a wrapper around one that runs outside.
 */
bool isTheDriversProcess(const ProbeOutput &output, const QByteArray &prefix, const GpuProcess &process)
{
    if (!output.has("nested-pids") || output.contains(prefix + "device"))
        return true;
    const auto programOf = [](const QString &command) { return command.section(' ', 0, 0).section('/', -1); };
    return !output.has("gpu-devices") && !process.command.isEmpty()
           && programOf(process.command) == programOf(output.texts(prefix + "command").value(0));
}

QString containerName(const ProbeOutput &output, const QString &id)
{
    constexpr qsizetype shortIdLength = 12; // As `docker ps` shows it.
    const QStringList named = id.isEmpty() ? QStringList() : output.texts("container").filter(id + ' ');
    return named.isEmpty() ? id.left(shortIdLength) : named.first().section(' ', 1);
}

/// The card that one item of CUDA_VISIBLE_DEVICES names: a number in the order of the bus, or the start of a UUID.
std::optional<int> cardNamed(const QString &item, const QList<Gpu> &cards)
{
    bool isNumber = false;
    if (const int number = item.toInt(&isNumber); isNumber)
        return number >= 0 && number < cards.size() ? std::optional(cards[number].index) : std::nullopt;
    const QString uuid = item.startsWith("MIG-") ? item.mid(4).section('/', 0, 0) : item;
    QList<Gpu> named = cards;
    named.removeIf([&](const Gpu &gpu) { return !uuid.startsWith("GPU-") || !gpu.uuid.startsWith(uuid); });
    return named.size() == 1 ? std::optional(named.first().index) : std::nullopt;
}

} // namespace

SystemReadings readSystem(const ProbeOutput &output)
{
    SystemReadings system;
    system.processors = output.number("processors");
    system.load1 = output.number("loadavg", 0);
    system.load5 = output.number("loadavg", 1);
    system.load15 = output.number("loadavg", 2);
    system.uptimeSeconds = output.number("uptime");
    if (const Reading totalKib = output.number("MemTotal")) {
        system.memoryTotalMib = std::round(*totalKib / 1024);
        if (const Reading availableKib = output.number("MemAvailable"))
            system.memoryUsedMib = std::round((*totalKib - *availableKib) / 1024);
    }

    // "cpu user nice system idle iowait irq softirq steal", and then guests' time, which is counted twice.
    constexpr int idle = 4;
    constexpr int waiting = 5;
    constexpr int lastCounter = 8;
    for (int counter = 1; counter <= lastCounter && output.contains("stat"); ++counter) {
        const double ticks = output.number("stat", counter).value_or(0);
        system.totalTicks = system.totalTicks.value_or(0) + ticks;
        system.busyTicks = system.busyTicks.value_or(0) + (counter == idle || counter == waiting ? 0 : ticks);
    }
    return system;
}

void describeProcess(const ProbeOutput &output, GpuProcess &process)
{
    const QByteArray prefix = QByteArray::number(process.pid) + '.';
    const QByteArray stat = prefix + "stat";
    const Reading startTicks = output.number(stat, StartTicks);
    if (!startTicks || !isTheDriversProcess(output, prefix, process))
        return;
    process.identity = identityOf(output, output.text(stat));
    process.user = output.text(prefix + "user");
    constexpr qsizetype longestCommandLine = 1000;
    process.commandLine = output.texts(prefix + "command").join(' ').left(longestCommandLine);
    process.container = containerName(output, output.text(prefix + "container"));

    const Reading pages = output.number(stat, ResidentPages);
    if (const Reading pageBytes = output.number("page"); pageBytes && pages)
        process.hostMemoryMib = std::round(*pages * *pageBytes * 0x1p-20);

    const Reading ticksASecond = output.number("ticks");
    const Reading uptime = output.number("uptime");
    if (ticksASecond > 0.0 && uptime) {
        const double age = std::max(*uptime - *startTicks / *ticksASecond, 0.0);
        const double ticks = output.number(stat, UserTicks).value_or(0) + output.number(stat, SystemTicks).value_or(0);
        process.age = Seconds(std::llround(age));
        if (age >= 1)
            process.cpuPercent = std::round(100 * ticks / *ticksASecond / age);
    }
}

QHash<QString, QStringList> readGroups(const ProbeOutput &output)
{
    QHash<QString, QStringList> groups;
    for (const QString &line : output.texts("groups"))
        groups[line.section(' ', 0, 0)] = line.split(' ').mid(1);
    return groups;
}

QString identityOf(const ProbeOutput &output, const QString &stat)
{
    return output.text("boot_id") + '/' + stat.section(' ', StartTicks, StartTicks);
}

std::optional<Assignment> readAssignment(const ProbeOutput &output, const QList<Gpu> &gpus)
{
    if (!output.contains("visible"))
        return std::nullopt;
    QList<Gpu> cards = gpus;
    cards.removeIf([&](const Gpu &gpu) { return gpu.vendor != gpus.first().vendor || gpu.lost; });
    // Unless told otherwise, CUDA counts from the fastest card, by a measure that it does not publish.
    const bool countsByBus = output.has("bus-order")
                             || std::ranges::all_of(cards, [&](const Gpu &gpu) { return gpu.name == cards[0].name; });

    Assignment assignment{output.text("visible"), QList<int>()};
    for (const QString &item : assignment.value.split(',')) {
        const std::optional<int> card = cardNamed(item.trimmed(), cards);
        const bool isUnknownSlice = !card && item.contains("MIG-");
        if (isUnknownSlice || (card && !countsByBus && !item.contains("GPU-")))
            return Assignment{assignment.value, std::nullopt};
        if (!card)
            break; // As CUDA does, which ignores all from the first item that names no card.
        assignment.gpus->append(*card);
    }
    return assignment;
}

} // namespace gpudesk
