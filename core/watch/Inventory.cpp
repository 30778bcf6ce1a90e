#include "core/watch/Inventory.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/inventory/Health.h"
#include "core/watch/Differences.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cmath>

namespace gpudesk {
namespace {

/// As the lab file spells it, in every language.
QString bookingPolicyCode(BookingPolicy policy)
{
    switch (policy) {
    case BookingPolicy::Recommended:
        return "recommended";
    case BookingPolicy::Required:
        return "required";
    case BookingPolicy::Closed:
        return "closed";
    case BookingPolicy::Optional:
        break;
    }
    return "optional";
}

QJsonObject inventoryCard(const GpuStatus &status)
{
    const GpuRecord &record = status.record;
    const Gpu gpu = status.shown();
    return {{"index", record.index},
            {"name", json::orNull(record.name)},
            {"memory_total_mib", json::orNull(record.memoryMib)},
            {"uuid", json::orNull(record.uuid)},
            {"bus_id", json::orNull(record.busId)},
            {"architecture", json::orNull(gpu.architecture)},
            {"source", record.missing ? "missing"
                       : record.seen  ? "host"
                                      : "lab-file"},
            {"health", json::array(healthOf(gpu), &HealthIssue::toJson)}};
}

/// Without the home and the Docker access, which are those of whoever made the inventory.
QJsonValue sharedFacts(const std::optional<HostFacts> &own)
{
    if (!own)
        return {};
    HostFacts facts = *own;
    facts.folders.removeIf([](const Folder &each) { return !each.isScratch || each.state == Folder::State::Missing; });
    QJsonObject object = facts.toJson();
    object.remove("docker_access");
    return object;
}

QJsonObject inventoryHost(const HostOverview &overview)
{
    const LabHost &host = overview.host;
    const HostSnapshot &latest = overview.snapshot.latest();
    return {{"name", host.name},
            {"group", json::orNull(host.group)},
            {"booking", bookingPolicyCode(host.booking)},
            {"note", json::orNull(host.note)},
            {"state", stateCode(overview.snapshot.state)},
            {"seen_at", latest.state == HostState::Ok ? formatIso(latest.takenAt) : QJsonValue()},
            {"driver", json::orNull(latest.driver)},
            {"cuda", json::orNull(latest.cudaVersion)},
            {"processors", json::orNull(latest.system.processors)},
            {"memory_total_mib", json::orNull(latest.system.memoryTotalMib)},
            {"gpus", json::array(overview.gpus, inventoryCard)},
            {"facts", sharedFacts(overview.snapshot.facts)},
            {"differences", json::array(differencesOf(host, overview.snapshot), &Difference::toJson)}};
}

/// The cells that all rows of a host share, by column.
QJsonObject hostCells(const HostOverview &overview)
{
    QJsonObject cells = inventoryHost(overview);
    cells["host"] = overview.host.name;
    cells["driver_cuda"] = cells.take("cuda");
    cells["host_memory_mib"] = cells.take("memory_total_mib");

    const HostFacts facts = overview.snapshot.facts.value_or(HostFacts());
    cells["os"] = facts.os;
    cells["processor"] = facts.processor;
    for (const Software &software : facts.software)
        cells[software.name] = facts.versionsOf(software.name).join(' ');
    QStringList scratch;
    for (const Folder &folder : facts.folders) {
        if (folder.isScratch && folder.totalMib)
            scratch << QString("%1 %2 GiB").arg(folder.path, QString::number(std::llround(*folder.totalMib / 1024)));
    }
    cells["scratch"] = scratch.join(", ");
    QStringList differences;
    for (const Difference &difference : differencesOf(overview.host, overview.snapshot))
        differences << difference.message();
    cells["differences"] = differences.join(' ');
    return cells;
}

} // namespace

QJsonObject Inventory::toJson() const
{
    return {{"lab", json::orNull(lab.name)},
            {"taken_at", formatIso(takenAt)},
            {"caveat", json::orNull(caveat)},
            {"hosts", json::array(hosts, inventoryHost)}};
}

QByteArray Inventory::toCsv() const
{
    const QStringList columns =
        QString("host,group,booking,state,seen_at,gpu_index,gpu_name,gpu_memory_total_mib,gpu_uuid,gpu_source,driver,"
                "driver_cuda,cuda,rocm,opencl,python,virtualenv,tensorflow,pytorch,matlab,docker,os,processor,"
                "processors,host_memory_mib,scratch,differences,note")
            .split(',');
    QList<QJsonObject> rows;
    for (const HostOverview &overview : hosts) {
        const QJsonObject shared = hostCells(overview);
        for (const GpuStatus &gpu : overview.gpus) {
            QJsonObject &row = rows.emplaceBack(shared);
            const QJsonObject card = inventoryCard(gpu);
            for (auto field = card.begin(); field != card.end(); ++field)
                row["gpu_" + field.key()] = field.value();
        }
        if (overview.gpus.isEmpty())
            rows << shared;
    }
    return formatCsv(columns, rows);
}

Result<> Inventory::exportTo(const QString &path) const
{
    if (const Result<> known = checkFileName(path); !known)
        return known;
    const QString format = QFileInfo(path).suffix().toLower();
    return writeFile(path, format == "csv" ? toCsv() : format == "json" ? QJsonDocument(toJson()).toJson() : toHtml());
}

Result<> Inventory::checkFileName(const QString &path)
{
    if (QStringList{"csv", "json", "html"}.contains(QFileInfo(path).suffix().toLower()))
        return Done();
    return Error::badArguments(Tr::tr("Cannot export to %1: its name must end in .csv, .json or .html.").arg(path));
}

QString describeCards(const HostOverview &overview)
{
    QStringList cards;
    for (const GpuStatus &gpu : overview.gpus) {
        const GpuRecord &record = gpu.record;
        const QString memory = record.memoryMib ? QString(" %1 GiB").arg(std::llround(*record.memoryMib / 1024)) : "";
        if (!record.missing)
            cards << shortGpuName(record.name) + memory;
    }
    return countedNames(cards);
}

} // namespace gpudesk
