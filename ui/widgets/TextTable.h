#pragma once

#include "ui/widgets/Theme.h"

#include <QStandardItemModel>
#include <QTableView>

#include <limits>
#include <optional>

namespace gpudesk {

/// A read-only table of text that is already formatted.
class TextTable : public QTableView
{
    Q_OBJECT

public:
    struct Column
    {
        enum class Kind { Text, Number, Wide };

        QString title;
        Kind kind = Kind::Text;
    };

    struct Row
    {
        QStringList cells;
        QString toolTip{};
        std::optional<Tone> tone{};

        bool operator==(const Row &) const = default;
    };

    TextTable(const QString &objectName, QList<Column> columns, QString whenEmpty);

    /// Changes the cells in place, so that the selection and the scroll position stay.
    void setRows(const QList<Row> &rows);
    /// From now on it is as tall as its rows, and scrolls only beyond `mostRows`.
    void setHeightFollowsRows(int mostRows = std::numeric_limits<int>::max()) { m_mostRowsInView = mostRows; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void writeRow(int index);

    QList<Column> m_columns;
    QList<Row> m_rows;
    std::optional<int> m_mostRowsInView;
    QString m_whenEmpty;
    QStandardItemModel m_model;
};

} // namespace gpudesk
