#include "ui/booking/FilePreview.h"

#include "core/base/Tr.h"

#include <QHeaderView>

namespace gpudesk {

FilePreview::FilePreview(const QString &objectName, const QList<TextTable::Column> &columns, const QString &whenEmpty)
    : m_table(new TextTable(objectName, columns, whenEmpty)),
      m_previous(new Button(Tr::tr("Previous"), "previousRows")), m_next(new Button(Tr::tr("Next"), "nextRows"))
{
    m_table->setAccessibleName(Tr::tr("Preview"));
    m_detail->setObjectName("rowDetail");
    QHBoxLayout *footer = makeRow({m_detail, m_range, m_previous, m_next});
    footer->setStretch(0, 1);
    setLayout(makeColumn({makeFrame("card", makeColumn({m_table}), 6), footer}));
    showPage(0);

    connect(m_previous, &Button::clicked, this, [this] { showPage(m_page - 1); });
    connect(m_next, &Button::clicked, this, [this] { showPage(m_page + 1); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FilePreview::explainCurrentRow);
}

void FilePreview::setColumnWidth(int column, int width)
{
    m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
    m_table->setColumnWidth(column, width);
}

void FilePreview::setRows(int count, std::function<TextTable::Row(int)> rowAt)
{
    m_count = count;
    m_rowAt = std::move(rowAt);
    showPage(m_page * rowsOnPage < count ? m_page : 0);
}

void FilePreview::showPage(int page)
{
    if (std::exchange(m_page, page) != page)
        m_table->scrollToTop();
    const int first = page * rowsOnPage;
    const int end = std::min(first + rowsOnPage, m_count);
    QList<TextTable::Row> rows;
    for (int i = first; i < end; ++i)
        rows << m_rowAt(i);
    m_table->setRows(rows);
    explainCurrentRow();

    m_range->setText(Tr::tr("%L1–%L2 of %L3").arg(first + 1).arg(end).arg(m_count));
    m_previous->setEnabled(first > 0);
    m_next->setEnabled(end < m_count);
    for (QWidget *pager : std::initializer_list<QWidget *>{m_range, m_previous, m_next})
        pager->setVisible(m_count > rowsOnPage);
}

void FilePreview::explainCurrentRow()
{
    const int index = m_page * rowsOnPage + m_table->currentIndex().row();
    m_detail->setText(m_table->currentIndex().isValid() && index < m_count ? m_rowAt(index).toolTip : QString());
}

} // namespace gpudesk

#include "moc_FilePreview.cpp"
