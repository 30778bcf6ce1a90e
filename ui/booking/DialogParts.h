#pragma once

#include "core/booking/Ledger.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

// The controls that several dialogs about bookings have.

Button *makeCloseButton(QDialog *dialog);
/// Names the zone of the times beside it.
Label *makeZoneNote(const Lab &lab);

QLineEdit *makeTitleField();
/// For a duration. It starts with the usual one.
QLineEdit *makeLengthField(const QString &objectName);
QDateEdit *makeDayField(const QString &objectName, const QString &accessibleName);
/// It knows no zone but the system's and UTC, so it holds the lab's time as wallClockOf() gives it.
QDateTimeEdit *makeWallClockField(const QString &objectName);
QComboBox *makeHostChoice(const QString &objectName, const Lab &lab);

/// Where the ledger keeps no log, disables a button or an action that would show it, and says why.
template <typename Control>
void requireLog(Control *control, const Ledger &ledger)
{
    if (const std::optional<Error> obstacle = ledger.capabilities().obstacleTo(Capabilities::Feature::Log)) {
        control->setDisabled(true);
        control->setToolTip(plainToolTip(obstacle->message));
    }
}

} // namespace gpudesk
