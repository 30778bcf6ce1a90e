#include "core/inventory/AmdSmi.h"

#include "core/inventory/ToolOutput.h"

#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>

#include <cmath>

namespace gpudesk {
namespace {

/// What lies at a path such as "usage/gfx_activity". Any level may be "N/A" in place of an object.
QJsonValue amdValue(const QJsonObject &object, const QString &path)
{
    QJsonValue value = object;
    for (const QString &key : path.split('/'))
        value = value.toObject().value(key);
    return value;
}

QString amdText(const QJsonObject &object, const QString &path)
{
    const QString text = amdValue(object, path).toString().trimmed();
    return text == "N/A" ? QString() : text;
}

/// The first of these that is a number: bare, as {"value": 31, "unit": "C"}, or as "31 C".
Reading amdNumber(const QJsonObject &object, const QStringList &paths)
{
    for (const QString &path : paths) {
        QJsonValue value = amdValue(object, path);
        if (value.isObject())
            value = value.toObject().value("value");
        if (const Reading number = value.toDouble(-1) >= 0 ? value.toDouble() : leadingNumber(value.toString()))
            return number;
    }
    return std::nullopt;
}

/// The tool's MB are 2^20 bytes.
Reading amdMebibytes(const QJsonObject &object, const QString &path, const QString &usualUnit)
{
    static const QHash<QString, double> factors{{"B", 0x1p-20}, {"KB", 0x1p-10}, {"MB", 1}, {"GB", 0x1p10}};
    const QJsonValue value = amdValue(object, path);
    const QString unit = value.isString() ? value.toString().section(' ', 1) : value["unit"].toString(usualUnit);
    const Reading number = amdNumber(object, {path});
    return number && factors.contains(unit) ? Reading(std::round(*number * factors[unit])) : std::nullopt;
}

QList<GpuProcess> readAmdProcesses(const QJsonObject &card)
{
    QList<GpuProcess> processes;
    for (const auto &entry : card["process_list"].toArray()) {
        const QJsonObject listed = entry.toObject().value("process_info").toObject();
        if (const qint64 pid = listed["pid"].toInteger(); pid > 0)
            processes.append({pid, {}, amdText(listed, "name"), amdMebibytes(listed, "memory_usage/vram_mem", "B")});
    }
    return processes;
}

Gpu readAmdCard(const QJsonObject &card)
{
    Gpu gpu;
    gpu.vendor = "amd";
    gpu.name = amdText(card, "asic/market_name");
    gpu.uuid = amdText(card, "uuid");
    gpu.busId = amdText(card, card.contains("bdf") ? "bdf" : "bus/bdf").toUpper();
    gpu.architecture = amdText(card, "asic/target_graphics_version");

    gpu.memoryTotalMib = amdMebibytes(card, card.contains("mem_usage") ? "mem_usage/total_vram" : "vram/size", "MB");
    gpu.memoryUsedMib = amdMebibytes(card, "mem_usage/used_vram", "MB");
    gpu.utilizationPercent = amdNumber(card, {"usage/gfx_activity"});
    gpu.memoryActivityPercent = amdNumber(card, {"usage/umc_activity"});
    gpu.temperatureC = amdNumber(card, {"temperature/edge", "temperature/hotspot"});
    gpu.fanPercent = amdNumber(card, {"fan/usage"});
    gpu.powerW = amdNumber(card, {"power/socket_power", "power/average_socket_power"});
    if (const Reading limit = amdNumber(card, {"limit/ppt0/socket_power_limit", "limit/socket_power"}); limit > 0.0)
        gpu.powerLimitW = limit;
    gpu.clockMhz = amdNumber(card, {"clock/gfx_0/clk"});
    gpu.maxClockMhz = amdNumber(card, {"clock/gfx_0/max_clk"});
    gpu.memoryClockMhz = amdNumber(card, {"clock/mem_0/clk"});

    gpu.pcieWidth = amdNumber(card, {"pcie/width"});
    gpu.pcieMaxWidth = amdNumber(card, {"bus/max_pcie_width"});
    gpu.eccCorrected = amdNumber(card, {"ecc/total_correctable_count"});
    gpu.eccUncorrected = amdNumber(card, {"ecc/total_uncorrectable_count"});
    if (amdText(card, "power/throttle_status") == "THROTTLED")
        gpu.throttles << Throttle::Unspecified;
    gpu.processes = readAmdProcesses(card);
    return gpu;
}

/// For the kernel's own driver, the tool gives the kernel's whole banner with the blanks taken out.
QString readAmdDriver(const QJsonObject &card)
{
    static const QRegularExpression banner(R"(^Linux ?version ?([^( ]+).*)");
    return amdText(card, "driver/version").replace(banner, R"(\1)");
}

} // namespace

Result<HostSnapshot> parseAmdSmi(const QByteArray &output)
{
    const Result<QList<QJsonValue>> documents = jsonDocuments("amd-smi", output);
    if (!documents)
        return documents.error();

    QMap<int, QJsonObject> cards;
    for (const QJsonValue &document : *documents) {
        const QJsonValue list = document.isArray() ? document : document["gpu_data"];
        for (const auto &entry : list.isArray() ? list.toArray() : QJsonArray{document}) {
            const QJsonObject part = entry.toObject();
            for (auto field = part.begin(); part["gpu"].isDouble() && field != part.end(); ++field)
                cards[part["gpu"].toInt()].insert(field.key(), field.value());
            if (cards.size() > mostCardsListed)
                return tooManyCards("amd-smi");
        }
    }
    if (cards.isEmpty())
        return toolComplaint("amd-smi", output);

    HostSnapshot snapshot;
    snapshot.state = HostState::Ok;
    snapshot.driver = readAmdDriver(cards.first());
    for (const QJsonObject &card : std::as_const(cards)) {
        snapshot.gpus << readAmdCard(card);
        snapshot.gpus.last().index = static_cast<int>(snapshot.gpus.size()) - 1;
    }
    return snapshot;
}

} // namespace gpudesk
