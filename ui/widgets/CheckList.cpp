#include "ui/widgets/CheckList.h"

#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QGridLayout>

namespace gpudesk {
namespace {

/// New widgets join the window's tab order at its end. Qt moves them only to behind a widget that takes the focus.
void takeTabsInPlace(QWidget *list)
{
    list->setFocusPolicy(Qt::TabFocus);
    QWidget *previous = list;
    for (QCheckBox *box : list->findChildren<QCheckBox *>())
        QWidget::setTabOrder(std::exchange(previous, box), box);
    list->setFocusPolicy(Qt::NoFocus);
}

} // namespace

CheckList::CheckList(const QString &objectName, int columns) : m_columns(columns)
{
    setObjectName(objectName);
}

void CheckList::setItems(const QList<Item> &items)
{
    if (std::exchange(m_items, items) == items)
        return;
    const QStringList chosen = checked();
    delete layout();
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int i = 0; i < items.size(); ++i) {
        auto *box = new QCheckBox(QString(items[i].text).replace('&', "&&"));
        box->setObjectName(items[i].key);
        box->setChecked(chosen.contains(items[i].key));
        box->installEventFilter(this);
        connect(box, &QCheckBox::toggled, this, &CheckList::toggled);
        QVBoxLayout *cell = makeColumn({box}, 1);
        if (!items[i].note.isEmpty()) {
            auto *note = new Label("caption", items[i].note, Label::Overflow::Wrap);
            note->setContentsMargins(24, 0, 0, 0);
            cell->addWidget(note);
        }
        grid->addLayout(cell, i / m_columns, i % m_columns);
    }
    takeTabsInPlace(this);
}

void CheckList::setChecked(const QStringList &keys)
{
    for (QCheckBox *box : findChildren<QCheckBox *>())
        box->setChecked(keys.contains(box->objectName()));
}

QStringList CheckList::checked() const
{
    QStringList keys;
    for (const QCheckBox *box : findChildren<QCheckBox *>()) {
        if (box->isChecked())
            keys << box->objectName();
    }
    return keys;
}

bool CheckList::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        emit pointedAt(watched->objectName());
    return QWidget::eventFilter(watched, event);
}

} // namespace gpudesk

#include "moc_CheckList.cpp"
