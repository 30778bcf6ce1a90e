#pragma once

#include "core/base/Database.h"
#include "core/lab/Person.h"

namespace gpudesk {

/// The start or the end of a ban, on which the server has yet to act.
struct BanEvent
{
    qint64 id = 0; ///< Of the ban.
    Ban ban;
    bool isEnd = false;
};

/// Bans on disk. The caller provides the transactions.
class BanRecords
{
public:
    explicit BanRecords(Database &database) : m_database(database) {}

    /// The newest first.
    Result<QList<Ban>> all();
    /// From `now`, in place of any in force.
    Result<Ban> impose(Ban ban, Instant now);
    Result<Ban> lift(const QString &user, const QString &liftedBy, Instant now);

    /// In the order of their bans. One that another has replaced has no end: its person is banned as before.
    Result<QList<BanEvent>> dueEvents(Instant now);
    Result<> markDone(const BanEvent &event);

private:
    Database &m_database;
};

} // namespace gpudesk
