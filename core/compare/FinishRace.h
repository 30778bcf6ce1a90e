#pragma once

#include "core/compare/Ranking.h"
#include "core/watch/SlotSearch.h"

namespace gpudesk {

/**
 * Which slot would finish a piece of work first: the slower card now, or the faster one later.
 *
 * The query's length is the time that the work takes on the reference card. On another card it is taken to grow as that
 * card's figure in the ranking falls, and several cards go at the pace of the slowest.
 */
class FinishRace
{
public:
    /// `reference` has a result.
    FinishRace(Ranking ranking, Standing reference) : m_ranking(std::move(ranking)), m_reference(std::move(reference))
    {}

    /// For a card that somebody typed: part of a model's name, or "HOST:INDEX". With none, the fastest model.
    static Result<FinishRace> against(const Ranking &ranking, const QString &card);
    /// A card for each model that has a figure, the fastest first.
    static QList<Standing> referencesIn(const Ranking &ranking);

    /// Of each host the slot that would finish first, as long as the work takes there; the earliest start first.
    SlotOffers run(const SlotSearch &search, const SlotQuery &query) const;
    /// What the lengths assume, in a sentence or two.
    QString describe(Seconds length) const;

private:
    Result<Slot> firstToFinishOn(const HostOverview &host, const SlotSearch &search, const SlotQuery &query) const;
    Seconds lengthAt(double speed, Seconds onReference) const;
    Slot::Estimate estimateFor(const Slot &slot) const;

    Ranking m_ranking;
    Standing m_reference;
};

} // namespace gpudesk
