#include "core/compare/FinishRace.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// A card that is out of order finishes nothing, so it comes behind all that are not.
auto finishOf(const Slot &slot)
{
    return std::tuple(slot.isOutOfOrder(), slot.booking.interval.end, slot.doubt);
}

QString modelOf(const Standing &standing)
{
    return shortGpuName(standing.card.name);
}

} // namespace

Result<FinishRace> FinishRace::against(const Ranking &ranking, const QString &card)
{
    for (const Standing &each : ranking.standings) {
        if (each.result && card == each.host + ':' + QString::number(each.card.index))
            return FinishRace(ranking, each);
    }
    QStringList models;
    QList<Standing> named;
    for (const Standing &each : referencesIn(ranking)) {
        if (card.isEmpty() || modelOf(each).compare(shortGpuName(card), Qt::CaseInsensitive) == 0)
            return FinishRace(ranking, each);
        if (each.card.name.contains(card, Qt::CaseInsensitive))
            named << each;
        models << modelOf(each);
    }
    if (named.size() == 1)
        return FinishRace(ranking, named.first());
    const QString problem = named.isEmpty()
                                ? Tr::tr("No card \"%1\" has a figure for %2. Choose from: %3.")
                                : Tr::tr("\"%1\" names several models with a figure for %2. Choose from: %3.");
    return Error::badArguments(problem.arg(card, ranking.problem.workloadTitle(), models.join(", ")));
}

QList<Standing> FinishRace::referencesIn(const Ranking &ranking)
{
    QMap<QString, QList<Standing>> byModel;
    for (const Standing &each : ranking.standings) {
        if (each.result)
            byModel[modelOf(each)] << each;
    }
    QList<Standing> references;
    for (const QList<Standing> &twins : std::as_const(byModel))
        references << twins[twins.size() / 2]; // The middle one, lest a single ailing twin speak for the model.
    std::ranges::stable_sort(references, std::greater(), &Standing::rate);
    return references;
}

SlotOffers FinishRace::run(const SlotSearch &search, const SlotQuery &query) const
{
    QList<Result<Slot>> answers;
    for (const HostOverview &host : search.hosts())
        answers << firstToFinishOn(host, search, query);
    SlotOffers found = SlotSearch::gather(answers);

    Slot *winner = nullptr;
    for (Slot &slot : found.offers) {
        slot.estimate = estimateFor(slot);
        const bool competes = slot.estimate != Slot::Estimate::Unmeasured && !slot.isOutOfOrder();
        if (competes && (!winner || finishOf(slot) < finishOf(*winner)))
            winner = &slot;
    }
    if (winner)
        winner->finishesFirst = true;
    return found;
}

QString FinishRace::describe(Seconds length) const
{
    return Tr::tr("Lengths are estimates, for work that takes %1 on the %2 and scales as %3 does. %4")
        .arg(formatDuration(length), modelOf(m_reference), m_ranking.problem.workloadTitle(), m_ranking.caveat)
        .trimmed();
}

/// Each card in turn is taken as the slowest allowed, with the time that the work takes at its pace.
Result<Slot> FinishRace::firstToFinishOn(const HostOverview &host, const SlotSearch &search,
                                         const SlotQuery &query) const
{
    const auto speedOf = [&](const GpuStatus &card) { return m_ranking.speedOf(host.host.name, card.record.slot); };
    QList<GpuStatus> cards = search.cardsFor(host, query.cards);
    std::ranges::stable_sort(cards, std::greater(), speedOf);
    const qsizetype measured = std::ranges::count_if(cards, [&](const GpuStatus &card) { return speedOf(card) > 0.0; });

    std::optional<Result<Slot>> best;
    for (qsizetype allowed = std::max(1, query.count); allowed <= measured; ++allowed) {
        SlotQuery paced = query;
        paced.length = lengthAt(*speedOf(cards[allowed - 1]), query.length);
        const Result<Slot> slot = search.earliestOn(host, cards.first(allowed), paced);
        if (!best || (slot && (!*best || finishOf(*slot) < finishOf(**best))))
            best = slot;
    }
    if (best && (*best || cards.size() == measured))
        return *best;

    // With too few measured cards left to fill it, a slot of the unchanged length cannot pass for an estimate.
    if (best)
        cards.remove(query.count - 1, measured - query.count + 1);
    return search.earliestOn(host, cards, query);
}

/// Rounded up to a minute, so that the slot is long enough.
Seconds FinishRace::lengthAt(double speed, Seconds onReference) const
{
    const Seconds exact(std::llround(static_cast<double>(onReference.count()) * *m_reference.rate() / speed));
    return std::chrono::ceil<std::chrono::minutes>(std::max(exact, std::min(onReference, 1s)));
}

Slot::Estimate FinishRace::estimateFor(const Slot &slot) const
{
    Slot::Estimate weakest = Slot::Estimate::Measured;
    for (const int gpuSlot : slot.booking.gpuSlots) {
        const Standing *standing = m_ranking.find(slot.booking.host, gpuSlot);
        if (!standing || standing->rate() <= 0.0)
            return Slot::Estimate::Unmeasured;
        if (standing->isBorrowed)
            weakest = Slot::Estimate::Borrowed;
    }
    return weakest;
}

} // namespace gpudesk
