#include "ui/booking/LogView.h"

#include "core/base/Tr.h"

namespace gpudesk {

LogView::LogView(LiveCalendar &calendar, const QString &objectName, const QString &whenEmpty)
    : m_calendar(calendar),
      m_table(new TextTable(
          objectName,
          {{Tr::tr("When")}, {Tr::tr("Who")}, {Tr::tr("Holder")}, {Tr::tr("What"), TextTable::Column::Kind::Wide}},
          whenEmpty)),
      m_details(new Banner(objectName + "Details", this)),
      m_older(new Button(Tr::tr("Show &older changes"), "olderChanges")),
      m_footer(makeRow({makeZoneNote(calendar.lab()), Stretch(), m_older}))
{
    m_table->setAccessibleName(Tr::tr("Change log"));
    setLayout(makeColumn({makeFrame("card", makeColumn({m_table}), 8), m_details, m_footer}, 12));
    m_older->hide();

    connect(m_older, &Button::clicked, this, [this] {
        m_query.limit += usualLogLimit;
        load();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LogView::showDetails);
    connect(&calendar.ledger(), &Ledger::changed, this, &LogView::load);
}

void LogView::setQuery(const LogQuery &query)
{
    const int limit = std::exchange(m_query, query).limit;
    m_query.limit = limit;
    load();
}

QByteArray LogView::csv() const
{
    return logCsv(m_entries, m_calendar.calendar().gpus, m_calendar.lab().timeZone);
}

void LogView::showEvent(QShowEvent * /*event*/)
{
    load();
}

void LogView::load()
{
    if (!isVisible())
        return;
    m_calendar.ledger().log(m_query).then(this, [this, turn = ++m_latestLoad](const Result<QList<LogEntry>> &entries) {
        if (turn != m_latestLoad)
            return;
        present(entries ? *entries : QList<LogEntry>());
        if (!entries)
            m_details->sayAbridged(Tone::Bad, entries.error().message);
    });
}

void LogView::present(const QList<LogEntry> &entries)
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    m_entries = entries;
    m_lines = describeLog(entries, m_calendar.calendar().gpus, zone);
    QList<TextTable::Row> rows;
    for (const LogLine &line : std::as_const(m_lines))
        rows.append({{formatDateAndTime(line.at, zone), line.actor, line.holder, line.what}, line.what});
    m_table->setRows(rows);
    m_older->setVisible(entries.size() == m_query.limit);
    showDetails();
}

/// A cell has room only for the start of a long change.
void LogView::showDetails()
{
    m_details->sayAbridged(Tone::Neutral, m_lines.value(m_table->currentIndex().row()).what);
}

} // namespace gpudesk

#include "moc_LogView.cpp"
#include "ui/booking/DialogParts.h"
