#include "ui/booking/LogDialog.h"

#include "core/base/Tr.h"

namespace gpudesk {

LogDialog::LogDialog(LiveCalendar &calendar, const QString &bookingId, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_query{.bookingId = bookingId, .limit = usualLogLimit},
      m_table(new TextTable(
          "log",
          {{Tr::tr("When")}, {Tr::tr("Who")}, {Tr::tr("Holder")}, {Tr::tr("What"), TextTable::Column::Kind::Wide}},
          bookingId.isEmpty() ? Tr::tr("No change is logged that fits the filters.")
                              : Tr::tr("No change of this booking is logged."))),
      m_older(new Button(Tr::tr("Show &older changes"), "olderChanges"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(bookingId.isEmpty() ? Tr::tr("Change log") : Tr::tr("History of booking %1").arg(bookingId));
    m_table->setAccessibleName(windowTitle());
    QWidget *filters = makeFilters();
    auto *zone = new Label("caption", Tr::tr("Times are in %1").arg(calendar.lab().timeZone.id()));
    auto *close = new Button(Tr::tr("Close"), "closeLog");
    setLayout(
        makeColumn({makeRow({new Label("heading", windowTitle()), Stretch(), filters}),
                    makeFrame("card", makeColumn({m_table}), 8), m_details, makeRow({zone, Stretch(), m_older, close})},
                   12));
    layout()->setContentsMargins(20, 20, 20, 16);
    filters->setVisible(bookingId.isEmpty());
    m_older->hide();
    resize(1060, bookingId.isEmpty() ? 600 : 380);

    connect(close, &Button::clicked, this, &QDialog::reject);
    connect(m_older, &Button::clicked, this, [this] {
        m_query.limit += usualLogLimit;
        load();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LogDialog::showDetails);
    connect(&calendar.ledger(), &Ledger::changed, this, &LogDialog::load);
    load();
}

QWidget *LogDialog::makeFilters()
{
    m_user->setObjectName("logUser");
    m_user->setAccessibleName(Tr::tr("Person"));
    m_user->setPlaceholderText(Tr::tr("Anybody's login"));
    m_user->setClearButtonEnabled(true);
    m_host->setObjectName("logHost");
    m_host->setAccessibleName(Tr::tr("Host"));
    m_host->addItem(Tr::tr("All hosts"));
    for (const LabHost &host : m_calendar.lab().hostsByGroup())
        m_host->addItem(host.name, host.name);
    m_period->setObjectName("logPeriod");
    m_period->setAccessibleName(Tr::tr("Period"));
    m_period->addItem(Tr::tr("Any time"));
    for (const int days : {1, 7, 30})
        m_period->addItem(Tr::tr("The last %1").arg(formatDuration(days * 24h)), days);

    connect(m_user, &QLineEdit::textChanged, this, &LogDialog::load);
    connect(m_host, &QComboBox::currentIndexChanged, this, &LogDialog::load);
    connect(m_period, &QComboBox::currentIndexChanged, this, &LogDialog::load);
    auto *filters = new QWidget;
    filters->setLayout(makeRow({m_user, m_host, m_period}));
    return filters;
}

void LogDialog::load()
{
    const int days = m_period->currentData().toInt();
    m_query.user = m_user->text().trimmed();
    m_query.host = m_host->currentData().toString();
    m_query.period.start = days > 0 ? m_calendar.now() - days * 24h : Instant::min();
    m_calendar.ledger().log(m_query).then(this, [this, turn = ++m_latestLoad](const Result<QList<LogEntry>> &entries) {
        if (turn != m_latestLoad)
            return;
        present(entries ? *entries : QList<LogEntry>());
        if (!entries)
            m_details->sayAbridged(Tone::Bad, entries.error().message);
    });
}

void LogDialog::present(const QList<LogEntry> &entries)
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    m_lines = describeLog(entries, m_calendar.calendar().gpus, zone);
    QList<TextTable::Row> rows;
    for (const LogLine &line : std::as_const(m_lines))
        rows.append({{formatDateAndTime(line.at, zone), line.actor, line.holder, line.what}, line.what});
    m_table->setRows(rows);
    m_older->setVisible(entries.size() == m_query.limit);
    showDetails();
}

/// A cell has room only for the start of a long change.
void LogDialog::showDetails()
{
    m_details->sayAbridged(Tone::Neutral, m_lines.value(m_table->currentIndex().row()).what);
}

} // namespace gpudesk

#include "moc_LogDialog.cpp"
