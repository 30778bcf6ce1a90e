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
    m_rows = rows;
    m_model.setRowCount(static_cast<int>(rows.size()));
    for (int r = 0; r < rows.size(); ++r) {
        const Row &row = rows[r];
        for (int c = 0; c < m_columns.size(); ++c) {
            m_model.setItemData(m_model.index(r, c),
                                {{Qt::DisplayRole, printable(row.cells.value(c))},
                                 {Qt::TextAlignmentRole, alignmentOf(m_columns[c]).toInt()},
                                 {Qt::ToolTipRole, plainToolTip(row.toolTip)},
                                 {Qt::ForegroundRole, row.tone ? Theme::current().colorOf(*row.tone) : QVariant()}});
        }
    }
    viewport()->update();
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
        setRows(m_rows);
    QTableView::changeEvent(event);
}

} // namespace gpudesk

#include "moc_TextTable.cpp"
