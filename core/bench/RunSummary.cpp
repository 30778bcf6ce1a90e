#include "core/bench/RunSummary.h"

#include "core/base/Json.h"
#include "core/base/SharedHome.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QLocale>

#include <algorithm>

namespace gpudesk {
namespace {

/// More would crowd a list's row.
constexpr qsizetype mostWorkloadsNamed = 3;

} // namespace

RunSummary RunSummary::of(const BenchRun &run)
{
    RunSummary summary{.id = run.id,
                       .startedAt = run.startedAt,
                       .name = run.name,
                       .origin = run.origin,
                       .resultCount = static_cast<int>(run.results.size()),
                       .hasWrongAnswer = run.hasWrongAnswer(),
                       .isComplete = run.interruption().isEmpty()};
    for (const RunHost &host : run.hosts) {
        summary.hosts << host.name;
        if (host.name == "local")
            summary.computer = host.runner["hostname"].toString();
    }
    QStringList processors;
    for (const BenchResult &result : run.results) {
        summary.workloads << result.workload;
        if (result.isOnOneDevice())
            (result.backend == "cpu" ? processors : summary.devices) << result.device;
    }
    if (summary.devices.isEmpty())
        summary.devices = processors;
    summary.devices.removeDuplicates();
    summary.workloads.removeDuplicates();
    return summary;
}

RunSummary RunSummary::fromJson(const QJsonObject &object)
{
    return {.id = object["run"].toString(),
            .startedAt = toInstant(QDateTime::fromString(object["started"].toString(), Qt::ISODate)),
            .name = object["name"].toString(),
            .origin = object["origin"] == codeOf(RunOrigin::Imported) ? RunOrigin::Imported : RunOrigin::Measured,
            .hosts = object["hosts"].toVariant().toStringList(),
            .devices = object["devices"].toVariant().toStringList(),
            .workloads = object["workloads"].toVariant().toStringList(),
            .resultCount = object["result_count"].toInt(),
            .hasWrongAnswer = object["wrong_answer"].toBool(),
            .isComplete = object["complete"].toBool(),
            .problem = object["problem"].toString(),
            .computer = object["computer"].toString()};
}

QJsonObject RunSummary::toJson() const
{
    const auto ifRead = [this](const QJsonValue &value) { return problem.isEmpty() ? value : QJsonValue(); };
    return {{"run", id},
            {"started", formatIso(startedAt)},
            {"name", json::orNull(name)},
            {"origin", ifRead(codeOf(origin))},
            {"hosts", QJsonArray::fromStringList(hosts)},
            {"computer", json::orNull(computer)},
            {"devices", QJsonArray::fromStringList(devices)},
            {"workloads", QJsonArray::fromStringList(workloads)},
            {"result_count", ifRead(resultCount)},
            {"wrong_answer", ifRead(hasWrongAnswer)},
            {"complete", ifRead(isComplete)},
            {"problem", json::orNull(problem)}};
}

bool RunSummary::isOfLab() const
{
    if (origin == RunOrigin::Measured) // Perhaps on another computer that shares this home.
        return computer.isEmpty() || isThisComputersName(computer);
    return origin != RunOrigin::Recorded && !hosts.contains("local");
}

QString RunSummary::startTitle(const QTimeZone &zone) const
{
    return QLocale().toString(toDateTime(startedAt, zone), "d MMM yyyy HH:mm:ss");
}

QString RunSummary::title(const QTimeZone &zone) const
{
    return name.isEmpty() ? joinDotted({startTitle(zone), hosts.join(", ")}) : name;
}

QString RunSummary::workloadsTitle() const
{
    return workloads.size() > mostWorkloadsNamed ? Tr::tr("%1 workloads").arg(workloads.size()) : workloads.join(", ");
}

QString RunSummary::remarks() const
{
    if (!problem.isEmpty())
        return Tr::tr("cannot be read");
    const auto wordIf = [](bool holds, const QString &word) { return holds ? word : QString(); };
    return joinDotted({wordIf(origin == RunOrigin::Recorded, Tr::tr("example")),
                       wordIf(origin == RunOrigin::Imported, Tr::tr("imported")),
                       wordIf(hasWrongAnswer, Tr::tr("a wrong answer")), wordIf(!isComplete, Tr::tr("incomplete"))});
}

bool RunFilter::keeps(const RunSummary &run) const
{
    const QString all =
        (QStringList{run.id, run.name, run.remarks()} + run.hosts + run.devices + run.workloads).join(' ');
    const auto isThere = [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); };
    return (host.isEmpty() || run.hosts.contains(host)) && (workload.isEmpty() || run.workloads.contains(workload))
           && (device.isEmpty() || !run.devices.filter(device, Qt::CaseInsensitive).isEmpty())
           && std::ranges::all_of(text.split(' ', Qt::SkipEmptyParts), isThere);
}

QList<RunSummary> RunFilter::applyTo(QList<RunSummary> runs) const
{
    runs.removeIf([this](const RunSummary &run) { return !keeps(run); });
    return runs;
}

} // namespace gpudesk
