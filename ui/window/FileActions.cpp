#include "ui/window/FileActions.h"

#include "core/exchange/HostsConfig.h"
#include "ui/booking/ExportDialog.h"
#include "ui/booking/ImportDialog.h"

namespace gpudesk {
namespace {

void offerHostsOf(const QString &path, CalendarScreen &screen, const Services &services, const SetupOffer &offer)
{
    const Result<HostsConfig> config = services.isDemo ? HostsImport::notInTheDemo() : HostsConfig::read(path);
    const Result<HostsImport> outcome = config ? config->addedTo(services.setup, services.lab) : config.error();
    if (!outcome)
        return screen.say(Tone::Bad, outcome.error().message);
    const QString summary = outcome->changesSomething()
                                ? Tr::tr("TensorHive's hosts are added once you save the setup.")
                                : Tr::tr("The lab has all of these hosts already.");
    screen.say(Tone::Neutral, (QStringList(summary) + outcome->notes).join(' '));
    if (outcome->changesSomething())
        offer(outcome->setup);
}

} // namespace

void addFileActions(CalendarScreen &screen, const Services &services, const SetupOffer &offerSetup)
{
    LiveCalendar &calendar = services.calendar;
    const auto startImport = [&screen, &services, offerSetup] {
        auto *dialog = new ImportDialog(services.calendar, services.clock, services.ledgerPath, &screen);
        QObject::connect(dialog, &ImportDialog::hostsChosen, &screen,
                         [&screen, &services, offerSetup](const QString &path) {
                             offerHostsOf(path, screen, services, offerSetup);
                         });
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
