#include "app/commands/StatusText.h"

#include "app/terminal/Console.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/inventory/Health.h"
#include "core/watch/Differences.h"
#include "core/watch/HostSheets.h"
#include "core/watch/Inventory.h"
#include "core/watch/NodeCards.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString describeProcesses(const Gpu &gpu)
{
    constexpr qsizetype longestCommand = 40;
    QStringList processes;
    for (const GpuProcess &process : gpu.processes) {
        processes << QString("%1: %2 (%3)")
                         .arg(ownerOf(process), process.program().left(longestCommand), QString::number(process.pid));
    }
    return processes.join(", ");
}

QStringList cardRow(const HostOverview &overview, const GpuStatus &status, Instant now)
{
    const Gpu gpu = status.shown();
    const QString state = status.reading ? stateTitle(status.state).toLower()
                                         : Tr::tr("%1 ago").arg(formatAge(now - overview.snapshot.latest().takenAt));
    return {overview.host.name,
            QString::number(gpu.index),
            status.record.name,
            formatReading(gpu.utilizationPercent, "%"),
            formatMemory(gpu.memoryUsedMib, gpu.memoryTotalMib),
            formatReading(gpu.temperatureC, "°C"),
            formatReading(gpu.powerW, "W"),
            state,
            gpu.processes.isEmpty() && status.state != GpuState::Free ? status.schedulersWord : describeProcesses(gpu)};
}

QStringList remarksOn(const HostOverview &overview, HealthIssue::Severity least, Instant now)
{
    const HostSnapshot &snapshot = overview.snapshot;
    QStringList remarks;
    if (snapshot.state != HostState::Ok)
        remarks << stateCode(snapshot.state) + ". " + snapshot.problem << describeLastKnown(snapshot, now);
    else
        remarks << snapshot.problem;
    if (overview.host.scheduler || least == HealthIssue::Severity::Note)
        remarks << describeScheduling(snapshot);
    if (overview.host.isThisComputer() && overview.host.name != "local")
        remarks << Tr::tr("This computer.");
    remarks << describeAssignment(snapshot);
    for (const Gpu &gpu : snapshot.gpus) {
        for (const HealthIssue &issue : healthOf(gpu)) {
            if (issue.severity >= least)
                remarks << Tr::tr("GPU %1: %2").arg(QString::number(gpu.index), issue.message);
        }
    }
    for (const Difference &difference : differencesOf(overview.host, snapshot))
        remarks << difference.message();
    remarks.removeAll(QString());
    for (QString &remark : remarks)
        remark = printable(remark).trimmed();
    return remarks;
}

QString indentedSection(const QString &title, const QString &lines)
{
    return lines.isEmpty() ? QString() : "\n\n  " + title + QString('\n' + lines).replace('\n', "\n    ");
}

QString sheetSection(const QString &title, const Sheet &sheet)
{
    QList<QStringList> rows;
    for (const SheetLine &line : sheet)
        rows.append({line.title, line.value, line.isFlagged ? "! " + line.remark : line.remark});
    return rows.isEmpty() ? QString() : indentedSection(title, formatTable(rows));
}

QString processSection(const QList<Gpu> &gpus)
{
    QList<QStringList> rows{Tr::tr(" GPU| PID|OWNER| GPU MEMORY| CPU| RAM| AGE|CONTAINER|COMMAND").split('|')};
    for (const Gpu &gpu : gpus) {
        for (const GpuProcess &process : gpu.processes)
            rows << processCells(gpu, process);
    }
    return rows.size() > 1 ? indentedSection(Tr::tr("Processes"), formatTable(rows)) : QString();
}

QString queueSection(const HostSnapshot &snapshot, Instant now)
{
    QList<QStringList> rows{Tr::tr("JOB|USER|NAME|STATE|QUEUE| GPUS| CPUS| LEFT|NODES OR REASON").split('|')};
    for (const QueuedJob &job : snapshot.scheduler ? snapshot.scheduler->jobs : QList<QueuedJob>())
        rows << queuedJobCells(job, now);
    return rows.size() > 1 ? indentedSection(Tr::tr("Queue"), formatTable(rows)) : QString();
}

/// A remark that holds for several hosts, as when their server is away, is made once.
QString remarksOnAll(const QList<HostOverview> &hosts, Instant now)
{
    QStringList remarks;
    QHash<QString, QStringList> hostsWith;
    for (const HostOverview &overview : hosts) {
        for (const QString &remark : remarksOn(overview, HealthIssue::Severity::Warning, now)) {
            if (!hostsWith.contains(remark))
                remarks << remark;
            hostsWith[remark] << overview.host.name;
        }
    }
    for (QString &remark : remarks)
        remark.prepend(hostsWith[remark].join(", ") + ": ");
    return remarks.join('\n');
}

QString tableWithRemarks(const QList<QStringList> &rows, const QList<HostOverview> &hosts, Instant now)
{
    return QString((rows.size() > 1 ? formatTable(rows) : QString()) + "\n\n" + remarksOnAll(hosts, now)).trimmed();
}

} // namespace

QString formatStatus(const QList<HostOverview> &hosts, const HostQuery &query, Instant now)
{
    QList<QStringList> rows{Tr::tr("HOST| GPU|NAME| LOAD| MEMORY| TEMP| POWER|STATE|PROCESSES").split('|')};
    for (const HostOverview &overview : hosts) {
        for (const GpuStatus &gpu : overview.gpus) {
            if (!(gpu.reading || gpu.lastReading) || !query.matches(gpu))
                continue;
            rows << cardRow(overview, gpu, now);
            for (const MigDevice &slice : gpu.shown().migDevices) {
                rows.append({overview.host.name,
                             QString("%1:%2").arg(gpu.record.index).arg(slice.index),
                             Tr::tr("MIG slice"),
                             {},
                             formatMemory(slice.memoryUsedMib, slice.memoryTotalMib)});
            }
        }
    }
    return tableWithRemarks(rows, hosts, now);
}

QString formatDetails(const HostOverview &overview, Instant now)
{
    const HostSnapshot &snapshot = overview.snapshot;
    QString text = joinDotted({overview.host.name, overview.host.group, overview.host.note});
    for (const QString &remark : remarksOn(overview, HealthIssue::Severity::Note, now))
        text += "\n  " + remark;
    for (const GpuStatus &status : overview.gpus) {
        const Gpu gpu = status.shown();
        const SheetLine use{Tr::tr("Use"), joinDotted({formatReading(gpu.utilizationPercent, "%"),
                                                       formatMemory(gpu.memoryUsedMib, status.record.memoryMib),
                                                       formatReading(gpu.temperatureC, "°C")})};
        const QString state = status.record.missing ? Tr::tr("Missing") : stateTitle(status.state);
        text +=
            sheetSection(joinDotted({Tr::tr("GPU %1").arg(status.record.index), printable(status.record.name), state}),
                         Sheet{use} + gpuSheet(gpu) + sliceSheet(gpu));
    }
    text += queueSection(snapshot, now) + processSection(snapshot.latest().gpus)
            + sheetSection(Tr::tr("System"), systemSheet(snapshot))
            + sheetSection(Tr::tr("Software"), softwareSheet(overview));
    if (snapshot.facts)
        text += indentedSection(Tr::tr("Environment modules"), snapshot.facts->modules.join(' '));
    text += sheetSection(Tr::tr("Storage"), storageSheet(overview));
    if (std::ranges::any_of(foldersOf(overview), &Folder::isScratch))
        text += "\n    " + scratchReminder();
    if (snapshot.facts)
        text += "\n\n  "
                + Tr::tr("Software and storage were checked %1 ago.").arg(formatAge(now - snapshot.facts->takenAt));
    return text;
}

QString formatInventory(const QList<HostOverview> &hosts, Instant now)
{
    QList<QStringList> rows{Tr::tr("HOST|GPUS|DRIVER|CUDA|PYTHON|TENSORFLOW|PYTORCH|SYSTEM").split('|')};
    for (const HostOverview &overview : hosts) {
        const HostFacts facts = overview.snapshot.facts.value_or(HostFacts());
        QStringList row{overview.host.name, describeCards(overview), overview.snapshot.latest().driver};
        for (const char *name : {"cuda", "python", "tensorflow", "pytorch"})
            row << facts.versionsOf(name).join(", ");
        row << facts.os;
        std::ranges::replace(row, QString(), unknownMark());
        rows << row;
    }
    return tableWithRemarks(rows, hosts, now);
}

QString formatLeaving(const LeavingList &list)
{
    const QString host = list.snapshot.host;
    QString text = (QStringList(list.summary()) + list.doubts()).join('\n');
    if (list.hasOwnWork())
        text += processSection(list.ownWork()) + "\n    " + Tr::tr("To end one: gpudesk kill %1 PID").arg(host);
    const Leftovers found = list.leftovers ? *list.leftovers : Leftovers();
    if (!found.sessions.isEmpty()) {
        QList<QStringList> rows{Tr::tr("SESSION|STATE").split('|')};
        std::ranges::transform(found.sessions, std::back_inserter(rows), sessionCells);
        text += indentedSection(Tr::tr("Terminal sessions"), formatTable(rows)) + "\n    "
                + Tr::tr("To close one, with all that runs in it: gpudesk leaving %1 --close SESSION").arg(host);
    }
    if (const QList<QStringList> rows = scratchCells(found.scratch); !rows.isEmpty()) {
        text += indentedSection(Tr::tr("Files in scratch"),
                                formatTable(QList<QStringList>{Tr::tr("PATH| FILES| SIZE").split('|')} + rows))
                + "\n    " + scratchReminder();
    }
    return text;
}

} // namespace gpudesk
