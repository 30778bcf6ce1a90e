#include "core/server/LedgerOrder.h"

#include "core/base/Tr.h"
#include "core/protocol/Bookings.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>

namespace gpudesk {
namespace {

QByteArray digestOfBatch(const Batch &batch)
{
    return QCryptographicHash::hash(QJsonDocument(protocol::batchToJson(batch)).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256);
}

Result<QJsonObject> answerOnReceipt(const Receipt &receipt, const QByteArray &request)
{
    if (receipt.request != request)
        return Error{"key-reused", Tr::tr("That key has been used for another request."), Error::Kind::BadInput};
    return QJsonDocument::fromJson(qUncompress(receipt.answer)).object();
}

qsizetype bookingsAddedBy(const Batch &batch)
{
    return std::ranges::count_if(batch.changes, [](const Change &change) {
        return change.action == Change::Action::Book || change.action == Change::Action::Restore;
    });
}

Result<bool> wouldHoldTooMany(Bookkeeper &keeper, const LedgerOrder &order)
{
    const qsizetype added = bookingsAddedBy(order.batch);
    if (order.caller.admin || added == 0)
        return false;
    const Result<qsizetype> held = keeper.countHeldBy(order.caller.name);
    return held ? Result<bool>(*held + added > LedgerOrder::mostBookingsHeld) : held.error();
}

/// Adds its answer to `round`. An error is the file's, and spoils the whole round.
Result<> carryOutOrder(Bookkeeper &keeper, const LedgerOrder &order, Instant now, LedgerRound &round)
{
    const QByteArray request = digestOfBatch(order.batch);
    const Result<std::optional<Receipt>> earlier = keeper.file().receipt(order.caller.name, order.key);
    const Result<bool> isTooMany = earlier ? wouldHoldTooMany(keeper, order) : earlier.error();
    if (!isTooMany)
        return isTooMany.error();
    if (*earlier) {
        round.answers << answerOnReceipt(**earlier, request);
        return Done();
    }
    if (*isTooMany) {
        const QString limit = Tr::tr("One person can have at most %L1 bookings to come.");
        round.answers << Error{"too-many", limit.arg(LedgerOrder::mostBookingsHeld), Error::Kind::Refused};
        return Done();
    }

    const Result<BatchOutcome> outcome = keeper.enter(order.caller, order.batch, order.people);
    if (!outcome)
        return outcome.error();
    const QJsonObject answer = protocol::outcomeToJson(*outcome);
    round.answers << answer;
    round.written += outcome->written();
    if (order.key.isEmpty())
        return Done();
    return keeper.file().saveReceipt({order.caller.name, order.key, now, request,
                                      qCompress(QJsonDocument(answer).toJson(QJsonDocument::Compact), 1)});
}

} // namespace

Result<LedgerRound> carryOutOrders(Bookkeeper &keeper, const QList<LedgerOrder> &orders, Instant now)
{
    return keeper.transact([&]() -> Result<LedgerRound> {
        LedgerRound round;
        for (const LedgerOrder &order : orders) {
            if (const Result<> done = carryOutOrder(keeper, order, now, round); !done)
                return done.error();
        }
        return round;
    });
}

} // namespace gpudesk
