#pragma once

#include "core/base/Table.h"
#include "core/oversight/Usage.h"

#include <QJsonArray>

namespace gpudesk {

/// Booked against used GPU-hours, summed one way, for people and for scripts.
class UsageReport
{
public:
    enum class By {
        Person,
        Host,
        Month,
        All, ///< Each person on each host in each month, as it was recorded.
    };

    /// From "person", "host", "month" or "all".
    static std::optional<By> byFromCode(const QString &code);

    UsageReport(const QList<UsageRow> &recorded, By by);

    By by() const { return m_by; }
    /// Months in their order; people and hosts with the most hours first. What was summed over is empty.
    const QList<UsageRow> &rows() const { return m_rows; }
    const UsageRow &total() const { return m_total; }

    QString title() const;
    /// The months that it covers, or empty.
    QString period() const;
    QString nameOf(const UsageRow &row) const;

    /// With the total as its last row.
    Table table() const;
    QJsonArray toJson() const;
    QByteArray toCsv() const;

private:
    QStringList keyFields() const;
    QJsonObject jsonOf(const UsageRow &row) const;

    By m_by;
    QList<UsageRow> m_rows;
    UsageRow m_total{};
    QDate m_firstMonth;
    QDate m_lastMonth;
};

/// "1,204.5"
QString formatGpuHours(double hours);
/// "64 %" of the booked time that was observed: an unseen host counts neither for anybody nor against them.
QString formatUsedShare(const UsageRow &row);

} // namespace gpudesk
