#pragma once

#include "core/watch/HostSheets.h"
#include "ui/widgets/Controls.h"

#include <QGridLayout>

namespace gpudesk {

/// A Sheet as titles with their values and remarks. Labels change in place, so a selection outlives a reading.
class SheetView : public QWidget
{
public:
    /// With `columns` over one, the lines stand side by side and their remarks are not shown.
    explicit SheetView(const QString &objectName, int columns = 1);

    void setSheet(const Sheet &sheet);

private:
    struct Line
    {
        Label *title = new Label("muted");
        Label *value = new Label;
        Label *remark = new Label("caption", {}, Label::Overflow::Elide);
    };

    void addLine();

    int m_columns;
    QGridLayout *m_grid = new QGridLayout(this);
    QList<Line> m_lines;
};

} // namespace gpudesk
