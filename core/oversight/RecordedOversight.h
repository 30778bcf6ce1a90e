#pragma once

#include "core/base/Worker.h"
#include "core/booking/Ledger.h"
#include "core/oversight/BanRecords.h"
#include "core/oversight/IncidentRecords.h"
#include "core/oversight/Oversight.h"
#include "core/oversight/Sighting.h"

#include <QMutex>
#include <QTimer>

namespace gpudesk {

/// An Oversight in an SQLite file. It keeps what was seen, and asks the ledger what was booked.
class RecordedOversight final : public Oversight
{
public:
    /// Waits for the file, so that its bans are in force from the start. `clock` is read from other threads too.
    static Result<std::unique_ptr<RecordedOversight>> open(const QString &path, const Lab &lab, const Clock &clock,
                                                           Ledger &ledger);
    ~RecordedOversight() override;

    Reply<QList<Incident>> incidents(const IncidentQuery &query) override;
    Reply<QList<UsageRow>> usage(const UsageQuery &query) override;
    Reply<QList<UseTrace>> traces(const Interval &period, Seconds step) override;
    Reply<QList<Ban>> bans() override;
    Reply<Ban> ban(const Ban &ban) override;
    Reply<Ban> unban(const QString &user, const QString &liftedBy) override;

    /// The one in force. It does not wait, and any thread may ask.
    std::optional<Ban> banOn(const QString &user) const;

    /// They count at once, and reach the disk within a minute. Those of one card must not overlap.
    void record(const QList<Sighting> &sightings);
    /// Writes sightings, and folds and thins the old ones. It runs by itself every minute.
    Reply<> settle();

    /// See IncidentRecords.
    Reply<> note(const QList<Incident> &incidents);
    Reply<QList<Docket>> dockets();
    Reply<> save(const Docket &docket);

    /// See BanRecords.
    Reply<QList<BanEvent>> dueBanEvents();
    Reply<> markDone(const BanEvent &event);

private:
    RecordedOversight(const Lab &lab, const Clock &clock, Ledger &ledger);

    template <typename Job>
    auto transact(Job job);
    template <typename Job>
    Reply<Ban> changeBans(Job job);
    Result<> readBans();
    Reply<> flush();

    const Lab &m_lab;
    const Clock &m_clock;
    Ledger &m_ledger;
    QList<Sighting> m_unwritten;
    QTimer m_settling;

    mutable QMutex m_bansMutex;
    QHash<QString, Ban> m_latestBans;

    std::unique_ptr<Database> m_database; ///< Belongs to the worker's thread.
    Worker m_worker;                      ///< Last, so that it finishes while the rest still exists.
};

} // namespace gpudesk
