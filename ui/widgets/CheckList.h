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

    /// A key that was checked stays so. A box is named after its key.
    void setItems(const QList<Item> &items);
    bool isEmpty() const { return m_items.isEmpty(); }
    void setChecked(const QStringList &keys);
    QStringList checked() const;

signals:
    void toggled();
    /// The mouse or the keyboard's focus has come to a box.
    void pointedAt(const QString &key);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int m_columns;
    QList<Item> m_items;
};

} // namespace gpudesk
