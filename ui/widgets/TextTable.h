#pragma once

#include "ui/widgets/Theme.h"

#include <QStandardItemModel>
#include <QTableView>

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
    };

    TextTable(const QString &objectName, QList<Column> columns, QString whenEmpty);

    /// Changes the cells in place, so that the selection and the scroll position stay.
    void setRows(const QList<Row> &rows);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QList<Column> m_columns;
    QList<Row> m_rows;
    QString m_whenEmpty;
    QStandardItemModel m_model;
};

} // namespace gpudesk
