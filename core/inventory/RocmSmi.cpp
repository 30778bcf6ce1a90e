#include "core/inventory/RocmSmi.h"

#include "core/inventory/ToolOutput.h"

#include <QMap>
#include <QRegularExpression>

#include <cmath>

namespace gpudesk {
namespace {

/// The texts of a card, or of the system. Releases differ in the case of a key, and in a colon after it.
class RocmSection
{
public:
    void add(const QJsonObject &object)
    {
        for (auto field = object.begin(); field != object.end(); ++field)
            m_texts.insert(field.key().toLower().remove(':'), field.value().toVariant().toString().trimmed());
    }

    const QMap<QString, QString> &texts() const { return m_texts; }

    QString text(const QString &key) const
    {
        const QString value = m_texts.value(key);
        return value.startsWith("N/A") ? QString() : value;
    }

    /// The first of these that is a number.
    Reading number(const QStringList &keys) const
    {
        for (const QString &key : keys) {
            if (const Reading value = leadingNumber(m_texts.value(key)))
                return value;
        }
        return std::nullopt;
    }

private:
    QMap<QString, QString> m_texts;
};

Reading bytesAsMebibytes(const Reading &bytes)
{
    return bytes ? Reading(std::round(*bytes * 0x1p-20)) : std::nullopt;
}

/// Where the system's list of PCI ids lacks the card, its name is missing or a hexadecimal number.
QString readRocmName(const RocmSection &card)
{
    for (const char *key : {"card series", "device name"}) {
        if (const QString name = card.text(key); !name.isEmpty() && !name.startsWith("0x"))
            return name;
    }
    for (const char *key : {"gfx version", "device id", "gpu id"}) {
        if (const QString kind = card.text(key); !kind.isEmpty())
            return "AMD GPU " + kind;
    }
    return {};
}

Gpu readRocmCard(const RocmSection &card)
{
    Gpu gpu;
    gpu.vendor = "amd";
    gpu.name = readRocmName(card);
    if (card.text("unique id") != "0x0")
        gpu.uuid = card.text("unique id");
    gpu.busId = card.text("pci bus").toUpper();
    gpu.architecture = card.text("gfx version");
    gpu.memoryTotalMib = bytesAsMebibytes(card.number({"vram total memory (b)"}));
    gpu.memoryUsedMib = bytesAsMebibytes(card.number({"vram total used memory (b)"}));
    gpu.utilizationPercent = card.number({"gpu use (%)"});
    gpu.memoryActivityPercent = card.number({"gpu memory read/write activity (%)", "gpu memory use (%)"});
    gpu.temperatureC = card.number({"temperature (sensor edge) (c)", "temperature (sensor junction) (c)"});
    gpu.fanPercent = card.number({"fan speed (%)"});
    gpu.powerW = card.number({"average graphics package power (w)", "current socket graphics package power (w)"});
    gpu.powerLimitW = card.number({"max graphics package power (w)"});
    gpu.clockMhz = card.number({"sclk clock speed"});
    gpu.memoryClockMhz = card.number({"mclk clock speed"});
    return gpu;
}

/// From "PID 4242 is using 2 DRM device(s):", with their numbers on the next line.
QHash<qint64, QList<int>> readCardsByPid(const QByteArray &output)
{
    static const QRegularExpression entry(R"(PID (\d+) is using \d+ DRM device\(s\):\s*([\d ]+))");
    QHash<qint64, QList<int>> cards;
    for (const QRegularExpressionMatch &match : entry.globalMatch(QString::fromLatin1(output))) {
        for (const QString &number : match.captured(2).split(' ', Qt::SkipEmptyParts))
            cards[match.captured(1).toLongLong()] << number.toInt();
    }
    return cards;
}

/// The system lists each as "PID4242": "name, number of cards, bytes on all of them, …".
void addRocmProcesses(const RocmSection &system, const QByteArray &cardsByPid, QMap<int, Gpu> &gpus)
{
    const QHash<qint64, QList<int>> cardsOfPid = readCardsByPid(cardsByPid);
    for (auto field = system.texts().begin(); field != system.texts().end(); ++field) {
        const qint64 pid = field.key().startsWith("pid") ? field.key().mid(3).toLongLong() : 0;
        const QStringList columns = field.value().split(", ");
        if (pid <= 0 || columns.value(1) == "0")
            continue;
        const QList<int> cards = gpus.size() == 1 ? gpus.keys() : cardsOfPid.value(pid);
        const Reading memory = cards.size() == 1 ? bytesAsMebibytes(leadingNumber(columns.value(2))) : std::nullopt;
        for (const int card : cards) {
            if (gpus.contains(card))
                gpus[card].processes.append({pid, {}, columns.first(), memory});
        }
    }
}

} // namespace

Result<HostSnapshot> parseRocmSmi(const QByteArray &output, const QByteArray &cardsByPid)
{
    const Result<QList<QJsonValue>> documents = jsonDocuments("rocm-smi", output);
    if (!documents)
        return documents.error();

    RocmSection system;
    QMap<int, RocmSection> cards;
    for (const QJsonValue &document : *documents) {
        const QJsonObject sections = document.toObject();
        system.add(sections["system"].toObject());
        for (const QString &key : sections.keys().filter("card"))
            cards[key.mid(4).toInt()].add(sections[key].toObject());
    }
    if (cards.isEmpty())
        return toolComplaint("rocm-smi", output);
    if (cards.size() > mostCardsListed)
        return tooManyCards("rocm-smi");

    QMap<int, Gpu> gpus;
    for (auto card = cards.cbegin(); card != cards.cend(); ++card) {
        const auto index = static_cast<int>(gpus.size());
        (gpus[card.key()] = readRocmCard(*card)).index = index;
    }
    addRocmProcesses(system, cardsByPid, gpus);

    HostSnapshot snapshot;
    snapshot.state = HostState::Ok;
    snapshot.driver = system.text("driver version");
    snapshot.gpus = gpus.values();
    return snapshot;
}

} // namespace gpudesk
