#include "core/oversight/BanRecords.h"

#include "core/base/Tr.h"
#include "core/oversight/WatchFile.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

using watchfile::instantFrom;

Ban banFromRow(const QVariantList &row)
{
    return {row[1].toString(),
            row[2].toString(),
            {instantFrom(row[3]), instantFrom(row[4])},
            row[5].toString(),
            row[6].toString()};
}

Result<> checkBan(const Ban &ban)
{
    // The name goes to the lab's command, where it must not pass for an option or a path.
    static const QRegularExpression login(R"(\A\w[\w.@\\-]{0,254}\$?\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    constexpr Seconds longestBan = std::chrono::days(3660);
    if (!login.match(ban.user).hasMatch())
        return Error::badArguments(Tr::tr("\"%1\" is not a login name.").arg(ban.user.left(Ban::longestReason)));
    if (ban.reason.isEmpty())
        return Error::badArguments(Tr::tr("A ban needs a reason, which the person will be told."));
    if (ban.reason.size() > Ban::longestReason)
        return Error::badArguments(
            Tr::tr("The reason for a ban can have at most %1 characters.").arg(Ban::longestReason));
    if (ban.period.end <= ban.period.start || ban.period.end > ban.period.start + longestBan)
        return Error::badArguments(Tr::tr("A ban must end in the future, and within ten years."));
    return Done();
}

} // namespace

Result<QList<Ban>> BanRecords::all()
{
    return watchfile::select(m_database, "SELECT * FROM bans ORDER BY id DESC", {}, banFromRow);
}

Result<Ban> BanRecords::impose(Ban ban, Instant now)
{
    ban.reason = ban.reason.trimmed();
    ban.period.start = now;
    ban.liftedBy.clear();
    Result<> imposed = checkBan(ban);
    if (imposed) {
        imposed = watchfile::run(m_database,
                                 "UPDATE bans SET ends = ?, lifted_by = ?, end_done = 1 WHERE user = ? AND ends > ?",
                                 {toUnixTime(now), ban.imposedBy, ban.user, toUnixTime(now)});
    }
    if (imposed) {
        imposed = watchfile::run(
            m_database,
            "INSERT INTO bans (user, reason, starts, ends, imposed_by, lifted_by) VALUES (?, ?, ?, ?, ?, '')",
            {ban.user, ban.reason, toUnixTime(now), toUnixTime(ban.period.end), ban.imposedBy});
    }
    if (!imposed)
        return imposed.error();
    return ban;
}

Result<Ban> BanRecords::lift(const QString &user, const QString &liftedBy, Instant now)
{
    const auto lifted =
        watchfile::select(m_database, "UPDATE bans SET ends = ?, lifted_by = ? WHERE user = ? AND ends > ? RETURNING *",
                          {toUnixTime(now), liftedBy, user, toUnixTime(now)}, banFromRow);
    if (!lifted)
        return lifted.error();
    if (lifted->isEmpty())
        return Error{"not-found", Tr::tr("%1 is not banned.").arg(user), Error::Kind::BadInput};
    return lifted->first();
}

Result<QList<BanEvent>> BanRecords::dueEvents(Instant now)
{
    return watchfile::select(m_database,
                             R"(SELECT *, 0 AS is_end FROM bans WHERE NOT start_done
                                UNION ALL SELECT *, 1 FROM bans WHERE NOT end_done AND ends <= ? ORDER BY id, is_end)",
                             {toUnixTime(now)}, [](const QVariantList &row) {
                                 return BanEvent{row.first().toLongLong(), banFromRow(row), row.last().toBool()};
                             });
}

Result<> BanRecords::markDone(const BanEvent &event)
{
    return watchfile::run(m_database,
                          event.isEnd ? "UPDATE bans SET end_done = 1 WHERE id = ?"
                                      : "UPDATE bans SET start_done = 1 WHERE id = ?",
                          {event.id});
}

} // namespace gpudesk
