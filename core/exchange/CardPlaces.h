#pragma once

#include "core/booking/GpuTable.h"
#include "core/exchange/ForeignHistory.h"

namespace gpudesk {

/// The present card that takes over the reservations of one that has left the lab.
struct StandIn
{
    QString uuid;
    QString host;
    int index = 0;

    /// From "UUID=HOST:INDEX".
    static Result<StandIn> parse(const QString &text, const Lab &lab);
};

/// Finds the slots of a ledger for the cards of a foreign history. `lab` must outlive it.
class CardPlaces
{
public:
    struct Place
    {
        QString host;
        int slot = 0;
        int index = 0;
    };

    /**
     * A host that has never answered gets records of its cards from `cards`. Their indexes are a guess until it does,
     * but the slots, which are what bookings hold, then follow the UUIDs.
     */
    CardPlaces(const Lab &lab, GpuTable gpus, const QList<ForeignHistory::Card> &cards);

    Result<> add(const StandIn &standIn);

    /// The error has the code `unknown-gpu`, and says what to do.
    Result<Place> find(const QString &uuid) const;
    /// The lab's host that the card is said to be in, or else the address of its own, or nothing.
    QString reputedHostOf(const QString &uuid) const;

    const GpuTable &gpus() const { return m_gpus; }
    /// Those whose records in gpus() come from the history.
    const QStringList &introducedHosts() const { return m_introducedHosts; }

private:
    void introduce(const QString &host, const QList<GpuRecord> &cards);
    void list(const QString &host);

    const Lab &m_lab;
    GpuTable m_gpus;
    QHash<QString, ForeignHistory::Card> m_cards;
    QHash<QString, QString> m_reputedHosts;
    QHash<QString, Place> m_places;
    QStringList m_introducedHosts;
};

} // namespace gpudesk
