#pragma once

#include "core/base/Database.h"
#include "core/base/Time.h"

/// The format of the file that UseRecords, IncidentRecords and BanRecords share.
namespace gpudesk::watchfile {

Result<std::unique_ptr<Database>> open(const QString &path);

inline Instant instantFrom(const QVariant &value)
{
    return fromUnixTime(value.toLongLong());
}

/// For a statement that returns no rows.
Result<> run(Database &database, const QString &sql, const QVariantList &values = {});

/// What `convert` makes of each row.
template <typename Convert>
auto select(Database &database, const QString &sql, const QVariantList &values, Convert convert)
    -> Result<QList<std::invoke_result_t<Convert, const QVariantList &>>>
{
    QList<std::invoke_result_t<Convert, const QVariantList &>> items;
    const Result<> read = database.forEachRow(sql, values, [&](const QVariantList &row) { items << convert(row); });
    if (!read)
        return read.error();
    return items;
}

} // namespace gpudesk::watchfile
