#include "ui/admin/UsagePage.h"

#include "core/base/Tr.h"
#include "ui/charts/UsageChart.h"

namespace gpudesk {

UsagePage::UsagePage()
{
    const Table blank = UsageReport({}, UsageReport::By::Person).table();
    m_table = new RecordTable("usageList", blank, Tr::tr("Nothing was booked or used in this period."));
    QFrame *figures = makeFrame(
        "card",
        makeColumn({makeGroupings(), m_table, new Label("caption", blank.notes.join(' '), Label::Overflow::Wrap)}, 6),
        10);
    QHBoxLayout *row = makeRow({m_chart, figures}, 10);
    row->setStretchFactor(m_chart, 1);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // It has what the figures leave.
    m_chart->setMinimumWidth(400);
    figures->setMinimumWidth(580);
    setLayout(row);
    connect(&m_groupings, &QButtonGroup::idClicked, this, &UsagePage::showUsage);
}

QLayout *UsagePage::makeGroupings()
{
    using By = UsageReport::By;
    QHBoxLayout *row = makeRow({new Label("strong", Tr::tr("GPU-hours")), Stretch()}, 2);
    row->setContentsMargins(4, 0, 0, 0);
    const auto add = [&](By by, const QString &text, const QString &name) {
        auto *button = new Button(text, name, "icon");
        button->setCheckable(true);
        button->setChecked(by == By::Person);
        m_groupings.addButton(button, static_cast<int>(by));
        row->addWidget(button);
    };
    add(By::Person, Tr::tr("By &person"), "byPerson");
    add(By::Host, Tr::tr("By &host"), "byHost");
    add(By::Month, Tr::tr("By &month"), "byMonth");
    return row;
}

void UsagePage::setUsage(const QList<UsageRow> &rows, const QString &subject)
{
    if (rows == m_rows && subject == m_subject)
        return; // The chart keeps its zoom.
    m_rows = rows;
    m_subject = subject;
    showUsage();
}

void UsagePage::setOffersPeople(bool offers)
{
    QAbstractButton *people = m_groupings.button(static_cast<int>(UsageReport::By::Person));
    people->setVisible(offers);
    if (!offers && people->isChecked())
        m_groupings.button(static_cast<int>(UsageReport::By::Month))->click();
}

UsageReport UsagePage::report() const
{
    return {m_rows, static_cast<UsageReport::By>(m_groupings.checkedId())};
}

void UsagePage::showUsage()
{
    const UsageReport shown = report();
    const Table table = shown.table();
    QList<RecordTable::Record> records;
    for (const Table::Row &row : table.rows)
        records.append({row.cells.first()});
    if (!records.isEmpty())
        records.last().tone = Tone::Info; // The total.
    m_table->setTable(table, records);
    m_table->setAccessibleName(shown.title());
    m_chart->setChart(usageChart(shown, m_subject));
}

} // namespace gpudesk

#include "moc_UsagePage.cpp"
