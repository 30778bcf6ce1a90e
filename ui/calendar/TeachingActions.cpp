#include "ui/calendar/TeachingActions.h"

#include "ui/booking/DialogParts.h"
#include "ui/booking/LogDialog.h"
#include "ui/booking/RoomDialog.h"
#include "ui/calendar/CalendarScreen.h"

namespace gpudesk {
namespace {

void addRoomAction(CalendarScreen &screen, LiveCalendar &calendar, Booking::Kind kind, const QString &text,
                   const char *objectName)
{
    QAction *action = screen.newMenu().addAction(text, &screen, [&screen, &calendar, kind] {
        auto *dialog = new RoomDialog(calendar, kind, &screen);
        QObject::connect(dialog, &RoomDialog::written, &screen, &CalendarScreen::record);
        dialog->open();
    });
    action->setObjectName(objectName);
    QObject::connect(&screen.newMenu(), &QMenu::aboutToShow, action, [action, &calendar, kind] {
        const QString obstacle = RoomDialog::obstacleTo(kind, calendar);
        action->setEnabled(obstacle.isEmpty());
        action->setToolTip(plainToolTip(obstacle));
    });
}

} // namespace

void addTeachingActions(CalendarScreen &screen, LiveCalendar &calendar)
{
    screen.newMenu().setToolTipsVisible(true);
    addRoomAction(screen, calendar, Booking::Kind::Class, Tr::tr("Class…"), "newClass");
    addRoomAction(screen, calendar, Booking::Kind::Maintenance, Tr::tr("Maintenance…"), "newMaintenance");

    const auto addLogAction = [&screen, &calendar](QMenu &menu, const QString &text, const QString &bookingId) {
        QAction *action = menu.addAction(
            text, &screen, [&screen, &calendar, bookingId] { (new LogDialog(calendar, bookingId, &screen))->open(); });
        requireLog(action, calendar.ledger());
        if (!action->isEnabled())
            menu.setToolTipsVisible(true);
        return action;
    };
    addLogAction(screen.moreMenu(), Tr::tr("Change log…"), {})->setObjectName("changeLog");
    QObject::connect(
        &screen, &CalendarScreen::bookingMenuOpening, &screen,
        [addLogAction](QMenu *menu, const Booking &booking) { addLogAction(*menu, Tr::tr("History…"), booking.id); });
}

} // namespace gpudesk
