#pragma once

#include "ui/widgets/Controls.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// The rows of a file, a page at a time, with the whole tooltip of the current one below.
class FilePreview : public QWidget
{
    Q_OBJECT

public:
    /// A table fills this many without a pause that anybody notices.
    static constexpr int rowsOnPage = 500;

    FilePreview(const QString &objectName, const QList<TextTable::Column> &columns, const QString &whenEmpty);

    void setColumnWidth(int column, int width);
    /// `rowAt` is asked only for the page on show.
    void setRows(int count, std::function<TextTable::Row(int)> rowAt);

private:
    void showPage(int page);
    void explainCurrentRow();

    TextTable *m_table;
    Label *m_detail = new Label("", {}, Label::Overflow::Wrap);
    Label *m_range = new Label("caption");
    Button *m_previous;
    Button *m_next;
    std::function<TextTable::Row(int)> m_rowAt;
    int m_count = 0;
    int m_page = 0;
};

} // namespace gpudesk
