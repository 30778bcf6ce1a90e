#pragma once

#include "core/base/DailyTally.h"
#include "core/booking/KeeperThread.h"
#include "core/booking/Ledger.h"
#include "core/protocol/Bookings.h"
#include "core/server/Directory.h"
#include "core/server/LedgerOrder.h"

namespace gpudesk {

class Oversight;

/**
 * A server's ledger, in an SQLite file on its local disk. One thread writes and another reads, so no question holds up
 * a booking. Batches that arrive while one is being written share the next transaction, and its wait for the disk.
 *
 * As a plain Ledger it acts with the server's own authority, which is an administrator's.
 */
class ServedLedger final : public Ledger
{
    Q_OBJECT

public:
    /// In the log. No account can have this name.
    static constexpr auto ownName = "(server)";
    /// How long a repeated request gets its first answer. Clients give up far sooner.
    static constexpr Seconds receiptLife = 24h;
    /// That one person who is no administrator may ask for. The log keeps each for ever, so a loop would fill the disk.
    static constexpr int mostChangesInADay = 30'000;
    using Tally = DailyTally<qsizetype>;

    /// Waits for the file, so that a server does not start without it. `clock` is read from other threads too.
    static Result<std::unique_ptr<ServedLedger>> open(const QString &path, const Lab &lab, const Clock &clock,
                                                      Directory &directory);

    QString caveat() const override { return {}; }
    Reply<Calendar> read(const Interval &period) override { return readFor(m_server, period); }
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override { return personFor(m_server, name); }
    Reply<QList<LogEntry>> log(const LogQuery &query) override;
    Reply<BatchOutcome> apply(const Batch &batch) override;
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override;

    /// From then on, a calendar has all that the rules and the cards' states need.
    Instant recentPast() const;

    Reply<Calendar> readFor(const Person &viewer, const Interval &period);
    Reply<Person> personFor(const Person &viewer, const QString &name);
    /// Gives the outcome in the protocol's form. A `key` that the caller has used before gets the answer of that time.
    Reply<QJsonObject> applyFor(const Person &caller, const Batch &batch, const QString &key);

    /// Has clients hear of each ban. The rules learn of it from the Directory.
    void followBans(Oversight &oversight);
    /// Changes are gathered for a moment before they are announced. This ends the wait.
    protocol::Edition announceNow();

    const Tally &tally() const { return m_tally; }
    void takeOver(const Tally &tally) { m_tally = tally; }

signals:
    /// With changed(). A new epoch comes without news.
    void advanced(const gpudesk::protocol::Edition &edition, const gpudesk::protocol::News &news);

private:
    ServedLedger(const QString &path, const Lab &lab, const Clock &clock, Directory &directory);

    Result<> countChanges(const Person &caller, const Batch &batch);
    Reply<People> lookUp(const Person &viewer, const QStringList &names);
    Reply<QStringList> peopleIn(const Batch &batch);
    Reply<QJsonObject> enqueue(const LedgerOrder &order);
    /// Begins a new epoch, in which all must be read anew.
    void renew();
    void writeNextRound();
    void gather(const QList<Booking> &written, const QList<LedgerOrder> &orders);
    void pruneReceipts();

    const Lab &m_lab;
    const Clock &m_clock;
    Directory &m_directory;
    Person m_server;
    QList<Ban> m_bans;
    Tally m_tally;

    QList<LedgerOrder> m_orders;
    QList<Promise<QJsonObject>> m_answers; ///< One for each order.
    bool m_isWriting = false;

    protocol::Edition m_edition;
    protocol::News m_news;
    bool m_needsNewEpoch = false;
    QTimer m_gathering;
    QTimer m_pruning;

    KeeperThread m_writer;
    KeeperThread m_reader;
};

} // namespace gpudesk
