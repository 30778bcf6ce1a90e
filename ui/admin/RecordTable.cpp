#include "ui/admin/RecordTable.h"

#include "ui/widgets/TableColumns.h"

#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>

namespace gpudesk {

RecordTable::RecordTable(const QString &objectName, const Table &blank, const QString &whenEmpty)
    : TextTable(objectName, viewColumnsOf(blank.columns), whenEmpty)
{
    setAccessibleName(blank.title);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordTable::choiceChanged);
}

void RecordTable::setTable(const Table &table, const QList<Record> &records)
{
    const int before = chosenRow();
    const auto kept = before < 0 ? records.end() : std::ranges::find(records, m_records[before].key, &Record::key);
    m_records = records;

    QList<Row> rows;
    const qsizetype wide = table.columns.last().kind == Table::Column::Kind::Number ? 0 : table.columns.size() - 1;
    for (qsizetype i = 0; i < table.rows.size(); ++i)
        rows.append({table.rows[i].cells, table.rows[i].cells[wide], records[i].tone});
    model()->setHeaderData(0, Qt::Horizontal, table.columns.first().title);
    setRows(rows);
    updateGeometry();

    if (kept == records.end()) {
        selectionModel()->clear();
    } else if (const int row = static_cast<int>(kept - records.begin()); row != chosenRow()) {
        selectRow(row);
    }
    emit choiceChanged();
}

int RecordTable::chosenRow() const
{
    return selectionModel()->selectedRows().value(0).row();
}

QSize RecordTable::sizeHint() const
{
    int width = verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < model()->columnCount(); ++column)
        width += std::max(sizeHintForColumn(column) + 1, horizontalHeader()->sectionSizeHint(column));
    return {width, TextTable::sizeHint().height()};
}

} // namespace gpudesk

#include "moc_RecordTable.cpp"
