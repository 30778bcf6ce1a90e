#include "ui/calendar/KeyHelp.h"

#include "core/base/Tr.h"
#include "ui/booking/DialogParts.h"
#include "ui/widgets/Controls.h"

#include <QDialog>
#include <QFormLayout>

namespace gpudesk {
namespace {

using HelpLines = QList<std::pair<QString, QString>>;

QLayout *makeHelpSection(const QString &title, const HelpLines &lines)
{
    auto *form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(5);
    for (const auto &[gesture, meaning] : lines)
        form->addRow(new Label("strong", gesture), new Label("", meaning));
    return makeColumn({new Label("heading", title), form, Stretch()});
}

/// As the keyboard has it. Qt's Polish takes Home for a folder, and spells out the arrows.
QString nameOfKey(QKeyCombination key)
{
    static const QHash<int, QString> caps{{Qt::Key_Left, "←"}, {Qt::Key_Right, "→"},   {Qt::Key_Up, "↑"},
                                          {Qt::Key_Down, "↓"}, {Qt::Key_Home, "Home"}, {Qt::Key_Return, "Enter"}};
    const QString bare = QKeySequence(key.key()).toString(QKeySequence::NativeText);
    return QKeySequence(key).toString(QKeySequence::NativeText).chopped(bare.size()) + caps.value(key.key(), bare);
}

QString nameOfKeys(const QList<QKeySequence> &keys)
{
    QStringList names;
    for (const QKeySequence &key : keys)
        names << nameOfKey(key[0]);
    return names.join(", ");
}

} // namespace

void showKeyHelp(QWidget *parent, const QList<CalendarKeys::Binding> &bindings)
{
    HelpLines keys;
    for (const CalendarKeys::Binding &binding : bindings)
        keys.append({nameOfKeys(binding.keys), binding.meaning});
    keys += {{nameOfKeys({Qt::Key_A}), Tr::tr("Accept the nearest allowed choice after a refusal")},
             {nameOfKeys({QKeySequence::Undo, Qt::CTRL | Qt::Key_Y}), Tr::tr("Undo or redo")},
             {nameOfKeys({QKeySequence::Back, QKeySequence::Forward}), Tr::tr("The period before or after")},
             {nameOfKeys({QKeySequence::Find}), Tr::tr("Filter")}};
    const HelpLines mouse{{Tr::tr("Drag over free time"), Tr::tr("Book")},
                          {Tr::tr("Drag a GPU's or host's name"), Tr::tr("Book it")},
                          {Tr::tr("Drag a booking, or its edge"), Tr::tr("Move or resize")},
                          {Tr::tr("Ctrl and drag"), Tr::tr("Copy")},
                          {Tr::tr("Double-click"), Tr::tr("Edit")},
                          {Tr::tr("Ctrl and the wheel"), Tr::tr("Zoom")},
                          {Tr::tr("Shift and the wheel"), Tr::tr("Earlier or later")},
                          {Tr::tr("Drag the dates"), Tr::tr("Earlier or later")},
                          {Tr::tr("Click a heading"), Tr::tr("Fold or unfold")}};

    auto *dialog = new QDialog(parent);
    dialog->setObjectName("keyHelp");
    dialog->setWindowTitle(Tr::tr("Using the calendar"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Button *close = makeCloseButton(dialog);
    close->setDefault(true);
    dialog->setLayout(
        makeColumn({makeRow({makeHelpSection(Tr::tr("Keys"), keys), makeHelpSection(Tr::tr("Mouse"), mouse)}, 32),
                    makeRow({Stretch(), close})}));
    dialog->layout()->setContentsMargins(dialogMargins);
    dialog->show();
}

} // namespace gpudesk
