#pragma once

#include "core/compare/Tables.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// A Table on screen. The note of the current row stands below it, where there is room for sentences.
class TablePane : public QWidget
{
    Q_OBJECT

public:
    TablePane(const QString &objectName, const QList<Table::Column> &columns, const QString &whenEmpty);

    /// With the columns that the pane was made for.
    void setTable(const Table &table);

private:
    void showNotes();

    Table m_table;
    TextTable *m_view;
    Label *m_notes = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
