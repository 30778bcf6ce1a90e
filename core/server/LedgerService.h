#pragma once

#include "core/base/Turns.h"
#include "core/server/ServedLedger.h"
#include "core/server/Service.h"

#include <map>

namespace gpudesk {

/// The `ledger.*` methods, and the event `ledger.changed`.
class LedgerService final : public Service
{
public:
    explicit LedgerService(ServedLedger &ledger);

    QList<Method> methods() override;

private:
    using Work = std::function<Reply<QJsonObject>()>;

    Reply<QJsonObject> follow(const Request &request);
    Reply<QJsonObject> edition(const Request &request);
    Reply<QJsonObject> read(const Request &request);
    Reply<QJsonObject> find(const Request &request);
    Reply<QJsonObject> person(const Request &request);
    Reply<QJsonObject> log(const Request &request);
    Reply<QJsonObject> apply(const Request &request);

    Reply<QJsonObject> readPresent(const protocol::Edition &asOf);
    Reply<QJsonObject> inTurn(const Person &caller, const Work &work);
    /// Thousands of bookings take long enough to hold up the other connections.
    Reply<QJsonObject> encode(const std::function<QJsonObject()> &toJson);

    ServedLedger &m_ledger;
    std::optional<Reply<QJsonObject>> m_present; ///< Until the next change, for all who begin to follow.
    std::map<QString, Turns> m_turns;            ///< By person.
    Worker m_encoder;
};

} // namespace gpudesk
