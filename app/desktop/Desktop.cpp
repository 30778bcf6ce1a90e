#include "app/desktop/Desktop.h"

#include "core/client/JoinedServer.h"
#include "core/inventory/HostPoller.h"
#include "core/tensorhive/Server.h"
#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QWindow>

namespace gpudesk {

Desktop::Desktop(Workspace &workspace, const std::optional<WindowPlace> &place)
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
                                                     .tensorHive = server ? &server->account() : nullptr,
                                                     .server = workspace.server(),
                                                     .oversight = workspace.oversight()});
    if (place)
        m_window->takePlace(*place);
    m_window->show();
    if (HostPoller *poller = workspace.poller()) {
        QObject::connect(m_window->windowHandle(), &QWindow::visibilityChanged, poller,
                         [poller](QWindow::Visibility visibility) {
                             poller->setInSight(visibility != QWindow::Hidden && visibility != QWindow::Minimized);
                         });
    }
    if (workspace.server())
        workspace.server()->follow();
    workspace.hosts().startWatching();
}

} // namespace gpudesk
