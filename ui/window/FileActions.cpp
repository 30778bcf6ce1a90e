#include "ui/window/FileActions.h"

#include "ui/booking/ExportDialog.h"
#include "ui/booking/ImportDialog.h"

namespace gpudesk {

void addFileActions(CalendarScreen &screen, LiveCalendar &calendar)
{
    const auto startImport = [&screen, &calendar] {
        auto *dialog = new ImportDialog(calendar, &screen);
        QObject::connect(dialog, &ImportDialog::imported, &screen, &CalendarScreen::record);
        dialog->chooseFile();
    };
    const auto startExport = [&screen, &calendar] {
        auto *dialog = new ExportDialog(calendar, &screen);
        QObject::connect(dialog, &ExportDialog::exported, &screen,
                         [&screen](const QString &summary) { screen.say(Tone::Good, summary); });
        dialog->open();
    };
    QMenu &menu = screen.filesMenu();
    menu.addAction(Tr::tr("&Import…"), Qt::CTRL | Qt::Key_I, &screen, startImport)->setObjectName("importBookings");
    menu.addAction(Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, &screen, startExport)->setObjectName("exportBookings");
}

} // namespace gpudesk
