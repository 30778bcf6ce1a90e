#include "ui/results/RunList.h"

#include "core/base/Text.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QShortcut>

#include <algorithm>

namespace gpudesk {
namespace {

/// The question lists no more, so that it fits the screen.
constexpr qsizetype mostRunsNamed = 8;

QList<TextTable::Column> runColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("Started")},   {Tr::tr("Name"), Kind::Wide}, {Tr::tr("Hosts")}, {Tr::tr("Devices")},
            {Tr::tr("Workloads")}, {Tr::tr("Remarks")},          {Tr::tr("Id")}};
}

TextTable::Row runRow(const RunSummary &run, const QTimeZone &zone)
{
    const QStringList details{run.name, run.hosts.join(", "), run.devices.join(", "), run.workloads.join(", "),
                              run.problem};
    const bool isBad = run.hasWrongAnswer || !run.problem.isEmpty();
    return {{run.startTitle(zone), run.name, run.hosts.join(", "), run.devices.join(", "), run.workloadsTitle(),
             run.remarks(), run.id},
            details.join('\n').trimmed(),
            isBad ? std::optional(Tone::Bad) : std::nullopt};
}

QStringList valuesIn(const QList<RunSummary> &runs, QStringList RunSummary::*field)
{
    QStringList values;
    for (const RunSummary &run : runs)
        values += run.*field;
    return values;
}

} // namespace

RunList::RunList(RunStore &store, const QTimeZone &zone)
    : m_store(store), m_zone(zone),
      m_table(new TextTable("runTable", runColumns(), Tr::tr("No run matches. Clear the search or a filter.")))
{
    m_table->setAccessibleName(Tr::tr("Runs"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->horizontalHeader()->setMaximumSectionSize(420);
    m_table->horizontalHeader()->setMinimumSectionSize(90);
    m_count->setObjectName("runCount");
    QHBoxLayout *actions = makeRow({m_count, m_open, m_repeat, m_rename, m_delete});
    actions->setStretchFactor(m_count, 1);
    setLayout(makeColumn({makeFrame("card", makeColumn({makeFilters(), m_table, actions}, 10), 14)}));
    setFocusProxy(m_table);

    const auto open = [this] {
        if (const std::optional<RunSummary> run = chosenRun())
            emit openRequested(run->id);
    };
    connect(m_open, &Button::clicked, this, open);
    connect(m_table, &TextTable::activated, this, open);
    connect(m_repeat, &Button::clicked, this, [this] { emit repeatRequested(chosenRun().value_or(RunSummary()).id); });
    connect(m_rename, &Button::clicked, this, &RunList::askForName);
    connect(m_delete, &Button::clicked, this, &RunList::askToDelete);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunList::offerActions);
    new QShortcut(QKeySequence::Delete, this, m_delete, &Button::click);
    new QShortcut(Qt::Key_F2, this, m_rename, &Button::click);
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
}

void RunList::setRuns(const QList<RunSummary> &runs, const QString &idOnView)
{
    m_runs = runs;
    offerChoices(m_host, valuesIn(runs, &RunSummary::hosts));
    offerChoices(m_workload, valuesIn(runs, &RunSummary::workloads));
    offerChoices(m_device, valuesIn(runs, &RunSummary::devices));
    showRuns(std::exchange(m_idOnView, idOnView) == idOnView ? selectedIds() : QSet{idOnView});
}

std::optional<RunSummary> RunList::chosenRun() const
{
    const QList<RunSummary> selected = selectedRuns();
    return selected.size() == 1 ? std::optional(selected.first()) : std::nullopt;
}

QLayout *RunList::makeFilters()
{
    m_search->setObjectName("runSearch");
    m_search->setAccessibleName(Tr::tr("Search the runs"));
    m_search->setPlaceholderText(Tr::tr("Search names, hosts, devices, workloads and ids"));
    m_search->setClearButtonEnabled(true);
    const auto refilter = [this] { showRuns(selectedIds()); };
    connect(m_search, &QLineEdit::textChanged, this, refilter);

    QHBoxLayout *row = makeRow({});
    row->addWidget(m_search, 2);
    const auto addFilter = [&](QComboBox *box, const QString &objectName, const QString &any) {
        box->setObjectName(objectName);
        box->setAccessibleName(any);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->addItem(any);
        row->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, refilter);
    };
    addFilter(m_host, "runHost", Tr::tr("Any host"));
    addFilter(m_workload, "runWorkload", Tr::tr("Any workload"));
    addFilter(m_device, "runDevice", Tr::tr("Any device"));
    return row;
}

QSet<QString> RunList::selectedIds() const
{
    QSet<QString> ids;
    for (const RunSummary &run : selectedRuns())
        ids << run.id;
    return ids;
}

void RunList::showRuns(const QSet<QString> &idsToSelect)
{
    m_table->clearSelection();

    const RunFilter filter{m_search->text(), m_host->currentData().toString(), m_workload->currentData().toString(),
                           m_device->currentData().toString()};
    m_shown = filter.applyTo(m_runs);
    QList<TextTable::Row> rows;
    for (const RunSummary &run : std::as_const(m_shown))
        rows << runRow(run, m_zone);
    m_table->setRows(rows);

    QItemSelection selection;
    for (int row = 0; row < m_shown.size(); ++row) {
        if (const QModelIndex index = m_table->model()->index(row, 0); idsToSelect.contains(m_shown[row].id))
            selection.select(index, index);
    }
    const QModelIndex current = selection.isEmpty() ? m_table->model()->index(0, 0) : selection.indexes().constFirst();
    m_table->selectionModel()->setCurrentIndex(current, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    m_table->selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    offerActions();
}

QList<RunSummary> RunList::selectedRuns() const
{
    QList<RunSummary> runs;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        runs << m_shown.at(index.row());
    return runs;
}

void RunList::offerActions()
{
    const std::optional<RunSummary> run = chosenRun();
    const auto isStored = [](const RunSummary &each) { return each.origin != RunOrigin::Recorded; };
    m_open->setEnabled(run && run->problem.isEmpty());
    m_repeat->setEnabled(m_open->isEnabled());
    m_rename->setEnabled(m_open->isEnabled() && isStored(*run));
    m_delete->setEnabled(std::ranges::any_of(selectedRuns(), isStored));
    m_count->setText(run && !run->problem.isEmpty()
                         ? run->problem
                         : Tr::tr("Runs shown: %1 of %2").arg(m_shown.size()).arg(m_runs.size()));
}

void RunList::askForName()
{
    const RunSummary run = chosenRun().value_or(RunSummary());
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Name the run"));
    dialog->setLabelText(Tr::tr("A name for the run of %1, or none:").arg(run.startTitle(m_zone)));
    dialog->setTextValue(run.name);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = run.id](const QString &name) { reportFailure(m_store.rename(id, name)); });
    dialog->open();
}

void RunList::askToDelete()
{
    QList<RunSummary> runs = selectedRuns();
    runs.removeIf([](const RunSummary &run) { return run.origin == RunOrigin::Recorded; });
    QStringList lines;
    for (const RunSummary &run : runs.mid(0, mostRunsNamed))
        lines << joinDotted({run.title(m_zone), run.workloadsTitle(), run.id});
    if (runs.size() > mostRunsNamed)
        lines << Tr::tr("and %1 more").arg(runs.size() - mostRunsNamed);
    askToConfirm(this, runs.size() == 1 ? Tr::tr("Delete this run?") : Tr::tr("Delete %1 runs?").arg(runs.size()),
                 lines.join('\n') + "\n\n" + Tr::tr("This cannot be undone."), Tr::tr("Delete"), [this, runs] {
                     for (const RunSummary &run : runs)
                         reportFailure(m_store.remove(run.id));
                 });
}

void RunList::reportFailure(const Reply<> &change)
{
    change.then(this, [this](const Result<> &changed) {
        if (!changed)
            emit failed(changed.error());
    });
}

} // namespace gpudesk

#include "moc_RunList.cpp"
