#pragma once

#include "core/oversight/UsageReport.h"
#include "ui/admin/RecordTable.h"
#include "ui/results/ChartCard.h"

#include <QButtonGroup>

namespace gpudesk {

/// Booked against used GPU-hours by person, host or month: a chart beside its figures.
class UsagePage : public QWidget
{
    Q_OBJECT

public:
    UsagePage();

    /// `subject` is as for usageChart().
    void setUsage(const QList<UsageRow> &rows, const QString &subject);
    /// One person's use is not worth summing by person.
    void setOffersPeople(bool offers);
    QByteArray csv() const { return report().toCsv(); }

private:
    QLayout *makeGroupings();
    UsageReport report() const;
    void showUsage();

    QList<UsageRow> m_rows;
    QString m_subject;
    QButtonGroup m_groupings;
    ChartCard *m_chart = new ChartCard("usageChart");
    RecordTable *m_table;
};

} // namespace gpudesk
