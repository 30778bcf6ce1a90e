#include "ui/booking/DialogParts.h"

#include "core/base/Tr.h"
#include "core/watch/Extension.h"

namespace gpudesk {

Button *makeCloseButton(QDialog *dialog)
{
    auto *button = new Button(Tr::tr("Close"), "close");
    QObject::connect(button, &Button::clicked, dialog, &QDialog::reject);
    return button;
}

Label *makeZoneNote(const Lab &lab)
{
    return new Label("caption", Tr::tr("Times are in %1").arg(lab.timeZone.id()));
}

QLineEdit *makeTitleField()
{
    auto *field = new QLineEdit;
    field->setObjectName("title");
    field->setMaxLength(Booking::longestTitle);
    field->setPlaceholderText(Tr::tr("What it is for"));
    return field;
}

QLineEdit *makeLengthField(const QString &objectName)
{
    auto *field = new QLineEdit(formatDuration(Extension::usual));
    field->setObjectName(objectName);
    field->setPlaceholderText(Tr::tr("90m, 36h or 3d"));
    field->setMaximumWidth(160);
    return field;
}

QDateEdit *makeDayField(const QString &objectName, const QString &accessibleName)
{
    auto *field = new QDateEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setDisplayFormat("yyyy-MM-dd");
    field->setCalendarPopup(true);
    field->setMinimumWidth(140); // Its own hint leaves out the padding of the style sheet.
    return field;
}

QDateTimeEdit *makeWallClockField(const QString &objectName)
{
    auto *field = new QDateTimeEdit;
    field->setObjectName(objectName);
    field->setTimeSpec(Qt::UTC);
    field->setDisplayFormat("yyyy-MM-dd  HH:mm");
    field->setCalendarPopup(true);
    field->setMinimumWidth(180);
    return field;
}

QComboBox *makeHostChoice(const QString &objectName, const Lab &lab)
{
    auto *choice = new QComboBox;
    choice->setObjectName(objectName);
    for (const LabHost &host : lab.hostsByGroup())
        choice->addItem(host.name, host.name);
    return choice;
}

} // namespace gpudesk
