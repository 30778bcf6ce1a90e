#include "ui/widgets/TextTable.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>

namespace gpudesk {
namespace {

Qt::Alignment alignmentOf(const TextTable::Column &column)
{
    return Qt::AlignVCenter | (column.kind == TextTable::Column::Kind::Number ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

TextTable::TextTable(const QString &objectName, QList<Column> columns, QString whenEmpty)
    : m_columns(std::move(columns)), m_whenEmpty(std::move(whenEmpty))
{
    setObjectName(objectName);
    setModel(&m_model);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(29);
    horizontalHeader()->setHighlightSections(false);
    for (int i = 0; i < m_columns.size(); ++i) {
        auto *header = new QStandardItem(m_columns[i].title);
        header->setTextAlignment(alignmentOf(m_columns[i]));
        m_model.setHorizontalHeaderItem(i, header);
        horizontalHeader()->setSectionResizeMode(
            i, m_columns[i].kind == Column::Kind::Wide ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
}

void TextTable::setRows(const QList<Row> &rows)
{
    const QList<Row> earlier = std::exchange(m_rows, rows);
    const int count = static_cast<int>(rows.size());
    m_model.setRowCount(count);
    for (int r = 0; r < count; ++r) {
        if (r >= earlier.size() || rows[r] != earlier[r])
            writeRow(r);
    }
    if (m_mostRowsInView) {
        horizontalHeader()->ensurePolished();
        setFixedHeight(horizontalHeader()->sizeHint().height()
                       + std::min(count, *m_mostRowsInView) * verticalHeader()->defaultSectionSize() + 2);
    }
    viewport()->update();
}

void TextTable::writeRow(int index)
{
    const Row &row = m_rows.at(index);
    for (int c = 0; c < m_columns.size(); ++c) {
        m_model.setItemData(m_model.index(index, c),
                            {{Qt::DisplayRole, printable(row.cells.value(c))},
                             {Qt::TextAlignmentRole, alignmentOf(m_columns[c]).toInt()},
                             {Qt::ToolTipRole, plainToolTip(row.toolTip)},
                             {Qt::ForegroundRole, row.tone ? Theme::current().colorOf(*row.tone) : QVariant()}});
    }
}

void TextTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_rows.isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(Theme::current().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
    }
}

void TextTable::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        setRows(std::exchange(m_rows, {}));
    QTableView::changeEvent(event);
}

} // namespace gpudesk

#include "moc_TextTable.cpp"
