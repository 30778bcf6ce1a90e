#include "app/desktop/WindowLoop.h"

#include "app/desktop/Desktop.h"
#include "app/terminal/Interrupts.h"
#include "app/workspace/LanguageChoice.h"
#include "core/tensorhive/Server.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace gpudesk {
namespace {

/// A change of which TensorHive has only some rows is seen through, although its window has closed.
void awaitWrite(const hive::Server *server)
{
    if (!server || !server->write())
        return;
    QEventLoop loop;
    server->write()->then(&loop, [&loop](const Result<> &written) {
        Console::note(written ? QString() : written.error().message);
        loop.quit();
    });
    loop.exec();
}

} // namespace

int runWindow(std::unique_ptr<Workspace> workspace, Options options, const Console &console)
{
    const Interrupts interrupts;
    QObject::connect(&interrupts, &Interrupts::interrupted, qApp, [] { QCoreApplication::exit(); });
    Language language = chosenLanguage();
    for (std::optional<WindowPlace> place;;) {
        bool reopens = false;
        std::shared_ptr<JoinedServer> server = workspace->sharedServer();
        {
            Desktop desktop(*workspace, place);
            desktop.window().attend();
            QObject::connect(
                &desktop.window(), &MainWindow::reopeningRequested, qApp, [&](const std::optional<Setup> &setup) {
                    reopens = true;
                    if (setup) {
                        options.labFile = setup->labFile;
                        options.server = setup->server == workspace->setup().server ? options.server : QString();
                        server.reset();
                    }
                    QCoreApplication::exit();
                });
            QObject::connect(&desktop.window(), &MainWindow::languageRequested, qApp, [&](Language picked) {
                language = picked;
                reopens = true;
                QCoreApplication::exit();
            });
            const int status = QCoreApplication::exec();
            awaitWrite(workspace->tensorHive());
            if (!reopens)
                return status;
            place = desktop.window().place();
        }
        workspace.reset();
        setLanguage(language);
        auto reopened = Workspace::open(options, std::make_unique<SystemClock>(), server);
        if (!reopened)
            return console.conclude(reopened.error());
        workspace = std::move(*reopened);
    }
}

} // namespace gpudesk
