#pragma once

#include "core/base/Turns.h"
#include "core/base/Worker.h"
#include "core/booking/Ledger.h"
#include "core/tensorhive/Holding.h"
#include "core/tensorhive/Server.h"

#include <QTimer>

namespace gpudesk::hive {

/// The limits are fixed in the server's code, and hold for everybody.
Capabilities tensorHiveCapabilities();

/**
 * The bookings of a live TensorHive server. A batch is judged here on a fresh calendar, and then sent row by row.
 *
 * Requests are served one after another, so no reader sees half a batch of this ledger's.
 */
class HiveLedger final : public Ledger
{
public:
    explicit HiveLedger(Server &server);

    QString caveat() const override { return {}; }
    Capabilities capabilities() const override { return tensorHiveCapabilities(); }
    Reply<Calendar> read(const Interval &period) override;
    /// A cancelled booking is not found: the server keeps nothing of it.
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override;
    Reply<QList<LogEntry>> log(const LogQuery &query) override;
    Reply<BatchOutcome> apply(const Batch &batch) override;
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override;

private:
    /// The server's state over some period.
    struct View
    {
        Site site;
        QList<Holding> holdings;
        Calendar calendar;
    };

    enum class News { Announce, Swallow };

    /// Its calendar also knows the people in `names`.
    Reply<View> view(const Interval &period, Seconds maxAge, const QStringList &names = {});
    Reply<BatchOutcome> judgeAndWrite(const View &present, Batch batch);
    void look(News news);

    Server &m_server;
    Turns m_turns;
    QTimer m_lookout;
    Instant m_watchedFrom;
    bool m_isLooking = false;
    std::optional<Result<Calendar>> m_seen;
    Worker m_worker;
};

} // namespace gpudesk::hive
