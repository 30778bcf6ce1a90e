#pragma once

#include "core/booking/Bookkeeper.h"

namespace gpudesk {

/// A batch on its way into a server's ledger, with all that its transaction must not wait for.
struct LedgerOrder
{
    /// Of one person who is no administrator, not counting the past. Every desktop holds them all.
    static constexpr int mostBookingsHeld = 10'000;

    Person caller;
    Batch batch;
    QString key; ///< If the caller has used it before, they get the answer of that time. It may be empty.
    People people;
};

/// What became of the orders that shared a transaction.
struct LedgerRound
{
    QList<Result<QJsonObject>> answers; ///< Outcomes in the protocol's form, one for each order.
    QList<Booking> written;
};

/// It blocks. If it fails, nothing is written.
Result<LedgerRound> carryOutOrders(Bookkeeper &keeper, const QList<LedgerOrder> &orders, Instant now);

} // namespace gpudesk
