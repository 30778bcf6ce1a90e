#include "core/inventory/NvidiaSmi.h"

#include "core/base/Text.h"
#include "core/inventory/ToolOutput.h"

#include <QRegularExpression>
#include <QVersionNumber>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// The texts below one element by their path, such as "fb_memory_usage/used". Names change between drivers and
/// the declared schema cannot be trusted, so we look for elements and take what is there.
struct Fields
{
    QHash<QString, QString> texts;
    QList<Fields> processes;
    QList<Fields> migDevices;

    /// Empty where the tool prints a placeholder.
    QString text(const QString &path) const
    {
        static const QRegularExpression placeholder(
            R"(^\[?(N/A|Not Supported|Unknown Error|GPU is lost|Insufficient Permissions)\]?$)");
        const QString value = texts.value(path);
        return placeholder.match(value).hasMatch() ? QString() : value;
    }

    /// The number in "119.47 W". Nothing for "N/A", "GPU is lost" and the like.
    Reading number(const QString &path) const { return leadingNumber(texts.value(path)); }

    /// The first of these that is a number.
    Reading firstNumber(const QStringList &paths) const
    {
        for (const QString &path : paths) {
            if (const Reading value = number(path))
                return value;
        }
        return std::nullopt;
    }
};

/// Nothing that we need lies deeper.
constexpr int deepestPath = 4;
/// No card has over seven. Each process is looked up among them.
constexpr qsizetype mostSlicesOfCard = 64;

void readFields(QXmlStreamReader &xml, Fields &fields, const QString &path = {}, int depth = 0)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && !xml.isWhitespace())
            fields.texts[path] += xml.text().trimmed();
        else if (!xml.isStartElement())
            continue;
        else if (depth >= deepestPath || xml.name() == u"supported_clocks") // Those are most of the document.
            xml.skipCurrentElement();
        else if (xml.name() == u"process_info" && path.endsWith("processes"))
            readFields(xml, fields.processes.emplaceBack());
        else if (xml.name() == u"mig_device" && path == "mig_devices")
            readFields(xml, fields.migDevices.emplaceBack());
        else
            readFields(xml, fields, (depth == 0 ? path : path + '/') + xml.name().toString(), depth + 1);
    }
}

Reading readPower(const Fields &gpu, const QStringList &names)
{
    QStringList paths;
    for (const QString &name : names)
        paths << "gpu_power_readings/" + name << "power_readings/" + name;
    return gpu.firstNumber(paths);
}

/// Older drivers count by bits and give a total. Newer ones count by the kind of memory, and give none.
Reading readErrors(const Fields &gpu, const QString &period, const QString &bits, const QString &kind)
{
    const QString group = "ecc_errors/" + period + '/';
    if (const Reading total = gpu.number(group + bits + "/total"))
        return total;
    Reading sum;
    for (const QString counter : {"dram_%1", "sram_%1", "sram_%1_parity", "sram_%1_secded"}) {
        if (const Reading count = gpu.number(group + counter.arg(kind)))
            sum = sum.value_or(0) + *count;
    }
    return sum;
}

QList<Throttle> readThrottles(const Fields &gpu)
{
    const auto isActive = [&](const QString &reason) {
        return gpu.texts.value("clocks_event_reasons/clocks_event_reason_" + reason) == "Active"
               || gpu.texts.value("clocks_throttle_reasons/clocks_throttle_reason_" + reason) == "Active";
    };
    QList<Throttle> throttles;
    if (isActive("hw_thermal_slowdown") || isActive("sw_thermal_slowdown"))
        throttles << Throttle::Heat;
    if (isActive("hw_power_brake_slowdown"))
        throttles << Throttle::PowerSupply;
    if (isActive("hw_slowdown") && throttles.isEmpty()) // It sums up the two above.
        throttles << Throttle::Hardware;
    if (isActive("sw_power_cap"))
        throttles << Throttle::PowerCap;
    return throttles;
}

void readHealth(const Fields &fields, Gpu &gpu)
{
    const QString link = "pci/pci_gpu_link_info/";
    gpu.pcieGeneration = fields.number(link + "pcie_gen/current_link_gen");
    gpu.pcieMaxGeneration = fields.number(link + "pcie_gen/max_link_gen");
    gpu.pcieWidth = fields.number(link + "link_widths/current_link_width");
    gpu.pcieMaxWidth = fields.number(link + "link_widths/max_link_width");
    gpu.eccCorrected = readErrors(fields, "volatile", "single_bit", "correctable");
    gpu.eccUncorrected = readErrors(fields, "volatile", "double_bit", "uncorrectable");
    gpu.eccUncorrectedEver = readErrors(fields, "aggregate", "double_bit", "uncorrectable");
    gpu.throttles = readThrottles(fields);

    const QString recovery = fields.text("gpu_recovery_action");
    gpu.needsReset = recovery.contains("Reset") || recovery.contains("Reboot")
                     || fields.text("gpu_reset_status/reset_required") == "Yes"
                     || fields.text("remapped_rows/remapped_row_failure") == "Yes";
    gpu.lost = std::ranges::any_of(fields.texts, [](const QString &text) { return text.contains("GPU is lost"); });
}

void readLoad(const Fields &fields, Gpu &gpu)
{
    gpu.memoryTotalMib = fields.number("fb_memory_usage/total");
    gpu.memoryUsedMib = fields.number("fb_memory_usage/used");
    if (const Reading percent = fields.number("utilization/gpu_util"))
        gpu.utilizationPercent = std::round(*percent);
    gpu.memoryActivityPercent = fields.number("utilization/memory_util");
    gpu.temperatureC = fields.number("temperature/gpu_temp");
    gpu.fanPercent = fields.number("fan_speed");
    gpu.powerW = readPower(fields, {"power_draw", "average_power_draw", "instant_power_draw"});
    gpu.powerLimitW = readPower(fields, {"current_power_limit", "enforced_power_limit", "power_limit"});
    gpu.clockMhz = fields.number("clocks/sm_clock");
    gpu.maxClockMhz = fields.number("max_clocks/sm_clock");
    gpu.memoryClockMhz = fields.number("clocks/mem_clock");
    gpu.performanceState = fields.text("performance_state");
}

void readSlicesAndProcesses(const Fields &fields, Gpu &gpu)
{
    const auto instanceOf = [](const Fields &of) {
        return of.text("gpu_instance_id") + '/' + of.text("compute_instance_id");
    };
    QStringList instances;
    for (const Fields &slice : fields.migDevices.mid(0, mostSlicesOfCard)) {
        instances << instanceOf(slice);
        gpu.migDevices.append({static_cast<int>(gpu.migDevices.size()), slice.number("fb_memory_usage/total"),
                               slice.number("fb_memory_usage/used"),
                               slice.number("device_attributes/shared/multiprocessor_count")});
    }
    for (const Fields &listed : fields.processes) {
        const qint64 pid = listed.text("pid").toLongLong();
        if (pid <= 0)
            continue;
        GpuProcess process{
            pid, {}, listed.text("process_name"), listed.number("used_memory"), listed.text("type") == "G"};
        if (const qsizetype slice = instances.indexOf(instanceOf(listed)); slice >= 0)
            process.migDevice = static_cast<int>(slice);
        gpu.processes << process;
    }
}

Gpu readGpu(QXmlStreamReader &xml)
{
    Gpu gpu;
    gpu.vendor = "nvidia";
    gpu.busId = xml.attributes().value("id").toString();
    Fields fields;
    readFields(xml, fields);

    gpu.name = fields.text("product_name");
    gpu.uuid = fields.text("uuid");
    gpu.architecture = fields.text("product_architecture");
    gpu.computeMode = fields.text("compute_mode");
    readLoad(fields, gpu);
    readHealth(fields, gpu);
    readSlicesAndProcesses(fields, gpu);
    return gpu;
}

/// The tool copies a process's name as it is: stray bytes, and from some drivers even < and &.
QString repairXml(const QString &document)
{
    // Where one name has no end, no later one has, so the search stops there.
    static const QRegularExpression processName("<process_name>(*COMMIT)(.*?)</process_name>");
    static const QRegularExpression bareAmpersand("&(?!(?:amp|lt|gt|quot|apos);)");
    static const QRegularExpression forbidden(R"([\x{FFFE}\x{FFFF}])");

    const QString text = printable(document).replace(forbidden, QChar(QChar::ReplacementCharacter));
    QString repaired;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : processName.globalMatch(text)) {
        repaired += QStringView(text).sliced(position, match.capturedStart(1) - position);
        repaired += match.captured(1).replace(bareAmpersand, "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        position = match.capturedEnd(1);
    }
    return repaired + text.mid(position);
}

Result<> readDocument(const QByteArray &document, HostSnapshot &snapshot)
{
    QXmlStreamReader xml(repairXml(QString::fromUtf8(document)));
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        if (xml.name() == u"gpu")
            snapshot.gpus << readGpu(xml);
        else if (xml.name() == u"driver_version")
            snapshot.driver = xml.readElementText().trimmed();
        else if (xml.name() == u"cuda_version")
            snapshot.cudaVersion = QVersionNumber::fromString(xml.readElementText().trimmed()).toString();
        else
            xml.skipCurrentElement();
        if (snapshot.gpus.size() > mostCardsListed)
            return tooManyCards("nvidia-smi");
    }
    return xml.hasError() ? Result<>(damagedAnswer("nvidia-smi", xml.errorString())) : Done();
}

/// Complaints print the PCI domain with four digits, and most reports with eight.
QString fullBusId(const QString &busId)
{
    return busId.toUpper().rightJustified(QString("00000000:00:00.0").size(), '0');
}

/// Puts the cards that the tool complains of where it would have listed them: in the order of the bus.
void addLostCards(const QByteArray &output, QList<Gpu> &gpus)
{
    static const QRegularExpression complaint(R"(^Unable to determine the device handle for gpu *(?:\d+: )?)"
                                              R"(([0-9a-f]{4,8}:[0-9a-f]{2}:[0-9a-f]{2}\.\d))",
                                              QRegularExpression::CaseInsensitiveOption
                                                  | QRegularExpression::MultilineOption);
    if (!output.contains("device handle"))
        return;
    for (const QRegularExpressionMatch &match : complaint.globalMatch(QString::fromLatin1(output))) {
        Gpu card;
        card.vendor = "nvidia";
        card.busId = fullBusId(match.captured(1));
        card.lost = true;
        const auto place =
            std::ranges::find_if(gpus, [&](const Gpu &gpu) { return fullBusId(gpu.busId) >= card.busId; });
        if (place == gpus.end() || fullBusId(place->busId) != card.busId)
            gpus.insert(place, card);
        if (gpus.size() > mostCardsListed)
            return;
    }
}

} // namespace

Result<HostSnapshot> parseNvidiaSmi(const QByteArray &output)
{
    HostSnapshot snapshot;
    snapshot.state = HostState::Ok;

    // Warnings may stand before, between and after the documents.
    const QByteArray opening = "<nvidia_smi_log";
    qsizetype start = output.indexOf(opening);
    if (start < 0)
        return toolComplaint("nvidia-smi", output);
    while (start >= 0) {
        const qsizetype next = output.indexOf('\n' + opening, start);
        if (const Result<> read = readDocument(output.mid(start, next < 0 ? -1 : next - start), snapshot); !read)
            return read.error();
        start = next < 0 ? next : next + 1;
    }
    if (snapshot.gpus.isEmpty())
        return toolComplaint("nvidia-smi", {});

    addLostCards(output, snapshot.gpus);
    if (snapshot.gpus.size() > mostCardsListed)
        return tooManyCards("nvidia-smi");
    for (int index = 0; index < snapshot.gpus.size(); ++index)
        snapshot.gpus[index].index = index;
    return snapshot;
}

} // namespace gpudesk
