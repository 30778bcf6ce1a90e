#include "ui/results/TablePane.h"

#include "core/base/Tr.h"
#include "ui/widgets/TableColumns.h"

namespace gpudesk {
namespace {

/// Longer ones, such as a compiler's, would push the table off the screen. The row's tooltip has the whole.
constexpr int longestShownNote = 300;

} // namespace

TablePane::TablePane(const QString &objectName, const QList<Table::Column> &columns, const QString &whenEmpty)
    : m_view(new TextTable(objectName, viewColumnsOf(columns), whenEmpty))
{
    m_view->setAccessibleName(Tr::tr("Figures"));
    m_notes->setObjectName(objectName + "Note");
    setLayout(makeColumn({m_view, m_notes}));
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TablePane::showNotes);
}

void TablePane::setTable(const Table &table)
{
    m_table = table;
    QList<TextTable::Row> rows;
    for (const Table::Row &row : table.rows)
        rows.append({row.cells, row.cells.last(), row.isDoubtful ? std::optional(Tone::Warning) : std::nullopt});
    m_view->setRows(rows);
    showNotes();
}

void TablePane::showNotes()
{
    const QString note = m_table.rows.value(m_view->currentIndex().row()).cells.value(m_table.columns.size() - 1);
    m_notes->setText(note.size() > longestShownNote ? note.left(longestShownNote) + "…" : note);
    m_notes->setHidden(note.isEmpty());
}

} // namespace gpudesk

#include "moc_TablePane.cpp"
