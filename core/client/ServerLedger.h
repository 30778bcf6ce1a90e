#pragma once

#include "core/booking/Ledger.h"
#include "core/client/CalendarFollower.h"

#include <QDeadlineTimer>

namespace gpudesk {

/// The ledger of a gpudesk-server, as a desktop sees it.
class ServerLedger final : public Ledger
{
public:
    /// The last calendar is kept at `keptPath`. A change whose reply is lost is sent again for as long as `patience`.
    ServerLedger(ServerLink &link, const Clock &clock, const QString &keptPath, Seconds patience = 30s);

    /// Each server has a file of its own under `dataFolder`.
    static QString keptPathFor(const ServerAddress &server, const QString &dataFolder);

    QString caveat() const override { return {}; }
    Reply<Calendar> read(const Interval &period) override;
    std::optional<Calendar> lastKnown(const Interval &period) override;
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override;
    Reply<QList<LogEntry>> log(const LogQuery &query) override;
    Reply<BatchOutcome> apply(const Batch &batch) override;
    /// The server believes its own readings alone.
    Reply<> noteCards(const QString & /*host*/, const QList<Gpu> & /*cards*/) override { return Done(); }

private:
    Reply<QJsonObject> call(const QString &method, const QJsonObject &parameters);
    void insist(const QJsonObject &request, const Promise<QJsonObject> &answer, QDeadlineTimer deadline);
    Result<BatchOutcome> conclude(const QJsonObject &answer, qsizetype changes);

    ServerLink &m_link;
    const Clock &m_clock;
    const Seconds m_patience;
    CalendarFollower m_follower;
};

} // namespace gpudesk
