#include "app/commands/Commands.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

namespace gpudesk {
namespace {

QString describeProcesses(const Gpu &gpu)
{
    constexpr qsizetype longestCommand = 40;
    QStringList processes;
    for (const GpuProcess &process : gpu.processes) {
        processes << QString("%1: %2 (%3)")
                         .arg(process.user.isEmpty() ? Tr::tr("unknown") : process.user,
                              process.command.section('/', -1).left(longestCommand), QString::number(process.pid));
    }
    return processes.join(", ");
}

QString describeSnapshots(const QList<HostSnapshot> &snapshots)
{
    QList<QStringList> rows{Tr::tr("HOST| GPU|NAME| LOAD| MEMORY| TEMP| POWER|PROCESSES").split('|')};
    QStringList problems;
    for (const HostSnapshot &snapshot : snapshots) {
        if (snapshot.state != HostState::Ok)
            problems << QString("%1: %2. %3").arg(snapshot.host, stateCode(snapshot.state), snapshot.problem);
        for (const Gpu &gpu : snapshot.gpus) {
            rows.append({snapshot.host, QString::number(gpu.index), gpu.name,
                         formatReading(gpu.utilizationPercent, "%"),
                         formatMemory(gpu.memoryUsedMib, gpu.memoryTotalMib), formatReading(gpu.temperatureC, "°C"),
                         formatReading(gpu.powerW, "W"), describeProcesses(gpu)});
        }
    }
    return QString((rows.size() > 1 ? formatTable(rows) : QString()) + "\n\n" + problems.join('\n')).trimmed();
}

} // namespace

Reply<Report> showStatus(CommandContext &context, const Arguments &arguments)
{
    QStringList hosts = arguments.operands.isEmpty() ? context.lab().hostNames() : arguments.operands;
    hosts.removeDuplicates();
    return context.survey(hosts).andThen(&context, [](const QList<HostSnapshot> &snapshots) -> Result<Report> {
        return Report{{{"hosts", json::array(snapshots, &HostSnapshot::toJson)}}, describeSnapshots(snapshots)};
    });
}

} // namespace gpudesk
