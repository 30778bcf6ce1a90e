#include "core/oversight/UsageReport.h"

#include "core/base/Csv.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace gpudesk {
namespace {

void addHours(UsageRow &sum, const UsageRow &row)
{
    sum.booked += row.booked;
    sum.used += row.used;
    sum.unobserved += row.unobserved;
    sum.unbooked += row.unbooked;
}

QString monthTitle(QDate month)
{
    return QLocale().standaloneMonthName(month.month()) + ' ' + QString::number(month.year());
}

/// Rounding can leave a difference of hours a trifle below zero.
double toHundredths(double hours)
{
    return std::round(std::max(0.0, hours) * 100) / 100;
}

} // namespace

std::optional<UsageReport::By> UsageReport::byFromCode(const QString &code)
{
    const qsizetype index = QStringList{"person", "host", "month", "all"}.indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<By>(index));
}

UsageReport::UsageReport(const QList<UsageRow> &recorded, By by) : m_by(by)
{
    const auto keeps = [by](By key) { return by == key || by == By::All; };
    std::map<std::tuple<QDate, QString, QString>, UsageRow> sums;
    for (const UsageRow &row : recorded) {
        const UsageRow key{keeps(By::Person) ? row.user : QString(), keeps(By::Host) ? row.host : QString(),
                           keeps(By::Month) ? row.month : QDate()};
        addHours(sums.try_emplace({key.month, key.user, key.host}, key).first->second, row);
        addHours(m_total, row);
        m_firstMonth = m_firstMonth.isValid() ? std::min(m_firstMonth, row.month) : row.month;
        m_lastMonth = std::max(m_lastMonth, row.month);
    }
    for (const auto &sum : sums)
        m_rows << sum.second;
    if (!keeps(By::Month))
        std::ranges::stable_sort(m_rows, std::greater(), [](const UsageRow &row) { return row.booked + row.unbooked; });
}

QString UsageReport::title() const
{
    switch (m_by) {
    case By::Person:
        return Tr::tr("GPU-hours by person");
    case By::Host:
        return Tr::tr("GPU-hours by host");
    case By::Month:
        return Tr::tr("GPU-hours by month");
    case By::All:
        break;
    }
    return Tr::tr("GPU-hours by month, person and host");
}

QString UsageReport::period() const
{
    if (m_rows.isEmpty())
        return {};
    return monthTitle(m_firstMonth) + (m_firstMonth == m_lastMonth ? QString() : " – " + monthTitle(m_lastMonth));
}

QString UsageReport::nameOf(const UsageRow &row) const
{
    const bool isNobodys = row.user.isEmpty() && keyFields().contains("user");
    return joinDotted({row.month.isValid() ? monthTitle(row.month) : QString(),
                       isNobodys ? Tr::tr("Owner unknown") : row.user, row.host});
}

Table UsageReport::table() const
{
    const QStringList keyTitles{Tr::tr("Person"), Tr::tr("Host"), Tr::tr("Month"), Tr::tr("Month, person and host")};
    Table table{joinDotted({title(), period()}), {{keyTitles[static_cast<int>(m_by)], Table::Column::Kind::Key}}};
    for (const QString &heading : {Tr::tr("Booked", "a narrow column"), Tr::tr("Used"), Tr::tr("Idle"),
                                   Tr::tr("Unobserved"), Tr::tr("Share used", "a narrow column"), Tr::tr("Unbooked")})
        table.columns.append({heading, Table::Column::Kind::Number});

    const auto addRow = [&table](const QString &name, const UsageRow &row) {
        table.rows.append({{name, formatGpuHours(row.booked), formatGpuHours(row.used), formatGpuHours(row.idle()),
                            formatGpuHours(row.unobserved), formatUsedShare(row), formatGpuHours(row.unbooked)}});
    };
    for (const UsageRow &row : m_rows)
        addRow(nameOf(row), row);
    if (!m_rows.isEmpty())
        addRow(Tr::tr("Total"), m_total);
    table.notes << Tr::tr("Booked time is used, idle or unobserved, and the share leaves out what was unobserved. "
                          "Unbooked is work outside the person's bookings.");
    return table;
}

QJsonArray UsageReport::toJson() const
{
    return json::array(m_rows, [this](const UsageRow &row) { return jsonOf(row); });
}

QByteArray UsageReport::toCsv() const
{
    QList<QJsonObject> objects;
    for (const UsageRow &row : m_rows)
        objects << jsonOf(row);
    const QStringList figures{"booked_hours", "used_hours", "idle_hours", "unobserved_hours", "unbooked_hours"};
    return formatCsv(keyFields() + figures, objects);
}

QStringList UsageReport::keyFields() const
{
    const QStringList ofOneKey{"user", "host", "month"};
    return m_by == By::All ? QStringList{"month", "user", "host"} : ofOneKey.mid(static_cast<int>(m_by), 1);
}

QJsonObject UsageReport::jsonOf(const UsageRow &row) const
{
    QJsonObject object{{"booked_hours", toHundredths(row.booked)},
                       {"used_hours", toHundredths(row.used)},
                       {"idle_hours", toHundredths(row.idle())},
                       {"unobserved_hours", toHundredths(row.unobserved)},
                       {"unbooked_hours", toHundredths(row.unbooked)}};
    const QJsonObject keys{
        {"user", json::orNull(row.user)}, {"host", row.host}, {"month", row.month.toString("yyyy-MM")}};
    for (const QString &field : keyFields())
        object[field] = keys[field];
    return object;
}

QString formatGpuHours(double hours)
{
    return QLocale().toString(std::max(0.0, hours), 'f', 1);
}

QString formatUsedShare(const UsageRow &row)
{
    constexpr double leastObservedHours = 0.01;
    const double observed = row.booked - row.unobserved;
    return formatReading(observed < leastObservedHours ? std::nullopt : std::optional(100 * row.used / observed), "%");
}

} // namespace gpudesk
