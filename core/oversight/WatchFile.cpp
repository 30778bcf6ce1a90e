#include "core/oversight/WatchFile.h"

namespace gpudesk::watchfile {

Result<std::unique_ptr<Database>> open(const QString &path)
{
    // Times are seconds since 1970, in UTC. Lists are JSON.
    static const QList<Database::Migration> migrations{{
        R"(CREATE TABLE sightings (
           host TEXT NOT NULL, slot INTEGER NOT NULL, starts INTEGER NOT NULL, ends INTEGER NOT NULL,
           percent INTEGER, occupants TEXT NOT NULL))",
        // A row is a day of UTC, with a byte for each step.
        R"(CREATE TABLE traces (
           day INTEGER NOT NULL, host TEXT NOT NULL, slot INTEGER NOT NULL,
           step INTEGER NOT NULL, percents BLOB NOT NULL,
           PRIMARY KEY (day, host, slot)))",
        "CREATE INDEX traces_by_step ON traces (step, day)",
        // In GPU-seconds. What was booked is for the ledger to say.
        R"(CREATE TABLE tallies (
           month TEXT NOT NULL, user TEXT NOT NULL, host TEXT NOT NULL,
           used INTEGER NOT NULL, idle INTEGER NOT NULL, unbooked INTEGER NOT NULL,
           PRIMARY KEY (month, user, host)) WITHOUT ROWID)",
        R"(CREATE TABLE incidents (
           id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, host TEXT NOT NULL, gpus TEXT NOT NULL,
           user TEXT NOT NULL, holder TEXT NOT NULL, booking TEXT NOT NULL, programs TEXT NOT NULL,
           starts INTEGER NOT NULL, ends INTEGER NOT NULL, is_over INTEGER NOT NULL, released INTEGER NOT NULL,
           stage INTEGER NOT NULL, release_at INTEGER,
           UNIQUE (starts, host, kind, user, holder, booking)))",
        "CREATE INDEX incidents_by_stage ON incidents (stage, is_over)",
        R"(CREATE TABLE bans (
           id INTEGER PRIMARY KEY, user TEXT NOT NULL, reason TEXT NOT NULL,
           starts INTEGER NOT NULL, ends INTEGER NOT NULL, imposed_by TEXT NOT NULL, lifted_by TEXT NOT NULL,
           start_done INTEGER NOT NULL DEFAULT 0, end_done INTEGER NOT NULL DEFAULT 0))",
    }};
    return Database::open(path, migrations);
}

Result<> run(Database &database, const QString &sql, const QVariantList &values)
{
    return database.forEachRow(sql, values, [](const QVariantList &) {});
}

} // namespace gpudesk::watchfile
