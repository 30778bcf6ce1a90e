#include "ui/hosts/SheetView.h"

namespace gpudesk {

SheetView::SheetView(const QString &objectName, int columns) : m_columns(columns)
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(columns > 1 ? 12 : 24);
    m_grid->setVerticalSpacing(columns > 1 ? 5 : 12);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(3 * column + 2, 1);
}

void SheetView::setSheet(const Sheet &sheet)
{
    while (m_lines.size() < sheet.size())
        addLine();
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const SheetLine line = sheet.value(i);
        const auto [title, value, remark] = m_lines[i];
        title->setText(line.title);
        value->setText(line.value);
        remark->setText(line.isFlagged ? "▲ " + line.remark : line.remark);
        remark->setToolTip(plainToolTip(line.remark));
        setTone(remark, line.isFlagged ? Tone::Warning : Tone::Neutral);
        title->setVisible(i < sheet.size());
        value->setVisible(i < sheet.size());
        remark->setVisible(i < sheet.size() && m_columns == 1);
    }
}

void SheetView::addLine()
{
    const auto row = static_cast<int>(m_lines.size() / m_columns);
    const auto column = static_cast<int>(m_lines.size() % m_columns * 3);
    const Line &line = m_lines.emplaceBack();
    line.value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_grid->addWidget(line.title, row, column);
    m_grid->addWidget(line.value, row, column + 1);
    m_grid->addWidget(line.remark, row, column + 2);
}

} // namespace gpudesk
