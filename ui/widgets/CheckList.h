#pragma once

#include <QCheckBox>

namespace gpudesk {

/// A few check boxes, each standing for a key.
class CheckList : public QWidget
{
    Q_OBJECT

public:
    struct Item
    {
        QString key;
        QString text;
        QString note{}; ///< A line below the box.

        bool operator==(const Item &) const = default;
    };

    explicit CheckList(const QString &objectName, int columns = 1);

    /// Returns whether they differ from the present ones. If so, none is checked. A box is named after its key.
    bool setItems(const QList<Item> &items);
    void setChecked(const QStringList &keys);
    QStringList checked() const;

signals:
    void toggled();

private:
    int m_columns;
    QList<Item> m_items;
};

} // namespace gpudesk
