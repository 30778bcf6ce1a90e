#include "core/booking/GpuTable.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

/// People write "A100" for what the driver calls "NVIDIA A100-SXM4-80GB".
bool isLikeModel(const GpuRecord &a, const GpuRecord &b)
{
    static const QRegularExpression separators("[ _-]");
    const QString one = a.name.toLower().remove(separators);
    const QString other = b.name.toLower().remove(separators);
    return !one.isEmpty() && !other.isEmpty() && (one.contains(other) || other.contains(one));
}

using Likeness = bool (*)(const GpuRecord &, const GpuRecord &);

constexpr std::array<Likeness, 5> strongestLikenessFirst{
    [](const GpuRecord &a, const GpuRecord &b) { return !a.uuid.isEmpty() && a.uuid == b.uuid; },
    [](const GpuRecord &a, const GpuRecord &b) { return !a.busId.isEmpty() && a.busId == b.busId; },
    [](const GpuRecord &a, const GpuRecord &b) { return shortGpuName(a.name) == shortGpuName(b.name); },
    isLikeModel,
    [](const GpuRecord &, const GpuRecord &) { return true; },
};

/// A card that has fallen off the bus may report nothing but its place.
GpuRecord putInSlot(GpuRecord card, const GpuRecord &record)
{
    card.slot = record.slot;
    if (card.uuid.isEmpty() && record.seen) {
        card.uuid = record.uuid;
        card.name = card.name.isEmpty() ? record.name : card.name;
        card.memoryMib = card.memoryMib ? card.memoryMib : record.memoryMib;
    }
    return card;
}

} // namespace

QList<GpuRecord> cardsOf(const QList<Gpu> &reported)
{
    QList<GpuRecord> cards;
    for (const Gpu &gpu : reported)
        cards.append({0, gpu.index, gpu.name, gpu.uuid, gpu.busId, gpu.memoryTotalMib, true, false});
    return cards;
}

QList<GpuRecord> cardsOf(const QList<DeclaredGpu> &declared)
{
    QList<GpuRecord> cards;
    for (const DeclaredGpu &gpu : declared)
        cards.append({0, static_cast<int>(cards.size()), gpu.model, {}, {}, gpu.memoryMib, false, false});
    return cards;
}

QList<GpuRecord> matchCards(const QList<GpuRecord> &records, const QList<GpuRecord> &cards)
{
    QList<GpuRecord> matched;
    QList<GpuRecord> vacant = records;
    QList<GpuRecord> homeless = cards;
    for (const Likeness isLike : strongestLikenessFirst) {
        for (const GpuRecord &card : std::exchange(homeless, {})) {
            const auto record = std::ranges::find_if(vacant, [&](const GpuRecord &r) { return isLike(r, card); });
            if (record == vacant.end())
                homeless << card;
            else
                matched << putInSlot(card, vacant.takeAt(record - vacant.begin()));
        }
    }

    int nextSlot = records.isEmpty() ? 0 : std::ranges::max(records, {}, &GpuRecord::slot).slot + 1;
    for (const GpuRecord &card : std::as_const(homeless))
        matched.emplaceBack(card).slot = nextSlot++;
    for (GpuRecord record : std::as_const(vacant)) {
        // The cards behind it have moved up, and no two may share an index.
        while (std::ranges::count(matched, record.index, &GpuRecord::index) > 0)
            ++record.index;
        record.missing = true;
        matched << record;
    }
    std::ranges::sort(matched, {}, &GpuRecord::slot);
    return matched;
}

QString GpuRecord::label() const
{
    return QString("%1  %2").arg(QString::number(index), shortGpuName(name));
}

QString shortGpuName(const QString &name)
{
    static const QRegularExpression brand("^(NVIDIA )?(GeForce )?");
    return QString(name).remove(brand);
}

void GpuTable::set(const QString &host, QList<GpuRecord> records)
{
    std::ranges::stable_sort(records, {}, [](const GpuRecord &r) { return std::pair(r.missing, r.index); });
    m_records.insert(host, records);
}

std::optional<GpuRecord> GpuTable::find(const QString &host, int slot) const
{
    const QList<GpuRecord> records = of(host);
    const auto found = std::ranges::find(records, slot, &GpuRecord::slot);
    return found == records.end() ? std::nullopt : std::optional(*found);
}

QList<int> GpuTable::presentSlots(const QString &host) const
{
    QList<int> present;
    for (const GpuRecord &record : of(host)) {
        if (!record.missing)
            present << record.slot;
    }
    return present;
}

QList<int> GpuTable::indexesOf(const QString &host, const QList<int> &gpuSlots) const
{
    QList<int> indexes;
    for (const GpuRecord &record : of(host)) {
        if (gpuSlots.contains(record.slot))
            indexes << record.index;
    }
    std::ranges::sort(indexes);
    return indexes;
}

QList<int> GpuTable::missingIndexesOf(const QString &host, QList<int> gpuSlots) const
{
    gpuSlots.removeIf([present = presentSlots(host)](int slot) { return present.contains(slot); });
    return indexesOf(host, gpuSlots);
}

Result<QList<int>> GpuTable::slotsOf(const QString &host, const QList<int> &indexes) const
{
    const QList<GpuRecord> records = of(host);
    if (records.isEmpty()) {
        return Error::badArguments(
            Tr::tr("No GPU of %1 is known: the host has reported none, and the lab file declares none.").arg(host));
    }
    QList<int> found;
    for (const int index : indexes) {
        const auto record = std::ranges::find(records, index, &GpuRecord::index);
        if (record == records.end()) {
            return Error::badArguments(Tr::tr("%1 has no GPU %2. It has %3.")
                                           .arg(host, QString::number(index), describe(host, presentSlots(host))));
        }
        found << record->slot;
    }
    std::ranges::sort(found);
    return found;
}

QString GpuTable::describe(const QString &host, const QList<int> &gpuSlots) const
{
    const QString indexes = formatRanges(indexesOf(host, gpuSlots));
    const QString text = gpuSlots.size() == 1 ? Tr::tr("GPU %1").arg(indexes) : Tr::tr("GPUs %1").arg(indexes);
    const QList<int> missing = missingIndexesOf(host, gpuSlots);
    return missing.isEmpty() ? text : Tr::tr("%1 (missing: %2)").arg(text, formatRanges(missing));
}

} // namespace gpudesk
