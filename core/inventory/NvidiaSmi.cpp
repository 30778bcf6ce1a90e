#include "core/inventory/NvidiaSmi.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QVersionNumber>
#include <QXmlStreamReader>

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
    Reading number(const QString &path) const
    {
        bool isNumber = false;
        const double value = texts.value(path).section(' ', 0, 0).toDouble(&isNumber);
        return isNumber && std::isfinite(value) && value >= 0 ? Reading(value) : std::nullopt;
    }
};

/// Nothing that we need lies deeper, and the rest is mostly clock tables.
constexpr int deepestPath = 2;

void readFields(QXmlStreamReader &xml, Fields &fields, const QString &path = {}, int depth = 0)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && !xml.isWhitespace())
            fields.texts[path] += xml.text().trimmed();
        else if (!xml.isStartElement())
            continue;
        else if (depth >= deepestPath)
            xml.skipCurrentElement();
        else if (xml.name() == u"process_info" && path.endsWith("processes"))
            readFields(xml, fields.processes.emplaceBack());
        else if (xml.name() == u"mig_device" && path == "mig_devices")
            readFields(xml, fields.migDevices.emplaceBack());
        else
            readFields(xml, fields, (depth == 0 ? path : path + '/') + xml.name().toString(), depth + 1);
    }
}

Reading readPower(const Fields &gpu)
{
    for (const QString name : {"power_draw", "average_power_draw", "instant_power_draw"}) {
        for (const QString group : {"gpu_power_readings/", "power_readings/"}) {
            if (const Reading watts = gpu.number(group + name))
                return watts;
        }
    }
    return std::nullopt;
}

Gpu readGpu(QXmlStreamReader &xml, int index)
{
    Gpu gpu;
    gpu.index = index;
    gpu.busId = xml.attributes().value("id").toString();
    Fields fields;
    readFields(xml, fields);

    gpu.name = fields.text("product_name");
    gpu.uuid = fields.text("uuid");
    gpu.memoryTotalMib = fields.number("fb_memory_usage/total");
    gpu.memoryUsedMib = fields.number("fb_memory_usage/used");
    if (const Reading percent = fields.number("utilization/gpu_util"))
        gpu.utilizationPercent = std::round(*percent);
    gpu.temperatureC = fields.number("temperature/gpu_temp");
    gpu.powerW = readPower(fields);
    for (const Fields &slice : std::as_const(fields.migDevices)) {
        gpu.migDevices.append({static_cast<int>(gpu.migDevices.size()), slice.number("fb_memory_usage/total"),
                               slice.number("fb_memory_usage/used")});
    }
    for (const Fields &process : std::as_const(fields.processes)) {
        if (const qint64 pid = process.text("pid").toLongLong(); pid > 0) {
            gpu.processes.append(
                {pid, {}, process.text("process_name"), process.number("used_memory"), process.text("type") == "G"});
        }
    }
    return gpu;
}

/// The tool copies a process's name as it is: stray bytes, and from some drivers even < and &.
QString repairXml(const QString &document)
{
    static const QRegularExpression processName("<process_name>(.*?)</process_name>");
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

Error driverFault(const QString &complaint)
{
    const QString quoted = printable(complaint.left(400)).simplified();
    if (quoted.isEmpty())
        return {"driver-fault", Tr::tr("nvidia-smi reported no GPU. Tell the host's administrator.")};
    return {"driver-fault",
            Tr::tr("nvidia-smi says \"%1\". The host may need a reboot: tell its administrator.").arg(quoted)};
}

} // namespace

Result<HostSnapshot> parseNvidiaSmi(const QByteArray &output)
{
    // Warnings may stand before and after the document.
    const qsizetype start = output.indexOf("<nvidia_smi_log");
    if (start < 0)
        return driverFault(QString::fromUtf8(output));

    HostSnapshot snapshot;
    snapshot.state = HostState::Ok;
    QXmlStreamReader xml(repairXml(QString::fromUtf8(output.mid(start))));
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        if (xml.name() == u"gpu")
            snapshot.gpus << readGpu(xml, static_cast<int>(snapshot.gpus.size()));
        else if (xml.name() == u"driver_version")
            snapshot.driver = xml.readElementText().trimmed();
        else if (xml.name() == u"cuda_version")
            snapshot.cudaVersion = QVersionNumber::fromString(xml.readElementText().trimmed()).toString();
        else
            xml.skipCurrentElement();
    }
    if (xml.hasError()) {
        return Error{"driver-fault",
                     Tr::tr("The answer of nvidia-smi is cut off or damaged: %1").arg(xml.errorString())};
    }
    if (snapshot.gpus.isEmpty())
        return driverFault({});
    return snapshot;
}

} // namespace gpudesk
