#include "core/server/SlotTranslation.h"

#include <algorithm>

namespace gpudesk {

SlotTranslation::SlotTranslation(const Lab &lab, const GpuTable &theirs, GpuTable ours) : m_gpus(std::move(ours))
{
    for (const QString &host : theirs.hosts()) {
        if (lab.host(host))
            match(host, theirs.of(host));
    }
}

std::optional<QList<int>> SlotTranslation::slotsFor(const Booking &theirs) const
{
    QList<int> ours;
    for (const int slot : theirs.gpuSlots)
        ours << m_slots.value({theirs.host, slot}, -1);
    std::ranges::sort(ours);
    return ours.contains(-1) ? std::nullopt : std::optional(ours);
}

void SlotTranslation::match(const QString &host, QList<GpuRecord> cards)
{
    QList<GpuRecord> records = m_gpus.of(host);
    if (std::ranges::none_of(records, &GpuRecord::seen) && std::ranges::any_of(cards, &GpuRecord::seen)) {
        QList<GpuRecord> present = cards;
        present.removeIf([](const GpuRecord &card) { return card.missing; });
        records = matchCards(records, present);
    }
    for (GpuRecord &card : cards)
        card.missing = false; // So that only the slots left empty come back as missing.
    for (GpuRecord matched : matchCards(records, cards)) {
        if (matched.missing)
            continue;
        m_slots.insert({host, std::ranges::find(cards, matched.index, &GpuRecord::index)->slot}, matched.slot);
        if (std::ranges::count(records, matched.slot, &GpuRecord::slot) > 0)
            continue;
        while (std::ranges::count(records, matched.index, &GpuRecord::index) > 0)
            ++matched.index;
        matched.missing = true;
        records << matched;
    }
    m_gpus.set(host, records);
}

} // namespace gpudesk
