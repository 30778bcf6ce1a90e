#include "app/desktop/Desktop.h"

#include "core/tensorhive/Server.h"
#include "ui/widgets/Theme.h"

#include <QApplication>

namespace gpudesk {

Desktop::Desktop(Workspace &workspace)
    : m_calendar(workspace.lab(), workspace.clock(), workspace.ledger(), workspace.hosts())
{
    static const bool systemIsDark = QApplication::palette().window().color().lightnessF() < 0.5;
    (workspace.settings().value("darkTheme", systemIsDark).toBool() ? Theme::dark() : Theme::light()).apply();

    hive::Server *server = workspace.tensorHive();
    m_window = std::make_unique<MainWindow>(Services{.lab = workspace.lab(),
                                                     .clock = workspace.clock(),
                                                     .hosts = workspace.hosts(),
                                                     .trust = workspace.trust(),
                                                     .calendar = m_calendar,
                                                     .bench = workspace.bench(),
                                                     .jobs = workspace.jobs(),
                                                     .settings = workspace.settings(),
                                                     .setupFile = workspace.setupFile(),
                                                     .setup = workspace.setup(),
                                                     .sshConfigFile = workspace.sshConfigFile(),
                                                     .ledgerPath = workspace.ledgerPath(),
                                                     .warnings = workspace.warnings(),
                                                     .isDemo = workspace.isDemo(),
                                                     .tensorHive = server ? &server->account() : nullptr});
    m_window->show();
    workspace.hosts().startWatching();
}

} // namespace gpudesk
