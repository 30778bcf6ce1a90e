#include "app/commands/CommandContext.h"
#include "app/commands/CommandLine.h"
#include "app/desktop/Application.h"
#include "app/desktop/Desktop.h"
#include "app/workspace/Interrupts.h"
#include "core/demo/Demo.h"
#include "core/tensorhive/Server.h"

#include <QEventLoop>
#include <QJsonArray>

#include <csignal>
#include <cstdio>

using namespace gpudesk;

namespace {

Graphics graphicsFor(const CommandLine &line)
{
    if (line.command)
        return line.drawsCharts ? Graphics::Offscreen : Graphics::None;
    return line.screenshotFolder.isEmpty() ? Graphics::Display : Graphics::Offscreen;
}

/// Runs the event loop until the report is there.
int awaitReport(const Reply<Report> &reply, const CommandLine &line)
{
    reply.then(qApp, [&line](Result<Report> report) {
        if (report && line.options.demo)
            report->json["demo"] = true;
        QCoreApplication::exit(Console(line.json).conclude(report));
    });
    return QCoreApplication::exec();
}

int runCommand(Workspace &workspace, const CommandLine &line)
{
    if (workspace.isDemo())
        Console::note(demoNotice());
    CommandContext context(workspace, line.remember);
    return awaitReport(line.command(context, line.arguments), line);
}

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

/// A change of setup replaces the workspace and its window, so that nothing in either need expect its lab to change.
int runWindow(std::unique_ptr<Workspace> workspace, const CommandLine &line)
{
    const Interrupts interrupts;
    QObject::connect(&interrupts, &Interrupts::interrupted, qApp, [] { QCoreApplication::exit(); });
    for (QByteArray geometry;;) {
        std::optional<Options> next;
        {
            Desktop desktop(*workspace);
            desktop.window().restoreGeometry(geometry);
            desktop.window().attend();
            QObject::connect(&desktop.window(), &MainWindow::reopeningRequested, qApp, [&](const QString &labFile) {
                next.emplace(line.options).labFile = labFile;
                QCoreApplication::exit();
            });
            const int status = QCoreApplication::exec();
            awaitWrite(workspace->tensorHive());
            if (!next)
                return status;
            geometry = desktop.window().saveGeometry();
        }
        workspace.reset();
        auto reopened = Workspace::open(*next, std::make_unique<SystemClock>());
        if (!reopened)
            return Console(line.json).conclude(reopened.error());
        workspace = std::move(*reopened);
    }
}

int takeScreenshots(Workspace &workspace, const CommandLine &line)
{
    Desktop desktop(workspace);
    workspace.shells().credentials().setPrompter({}); // Nobody sees this window.
    MainWindow &window = desktop.window();
    const auto saveScreenshots = [&](Done) -> Result<Report> {
        const Result<QStringList> paths = window.saveScreenshots(line.screenshotFolder);
        if (!paths)
            return paths.error();
        return Report{{{"screenshots", QJsonArray::fromStringList(*paths)}}, paths->join('\n')};
    };
    return awaitReport(window.whenFilled().andThen(&window, saveScreenshots), line);
}

int run(int argc, char **argv)
{
    const Result<CommandLine> line = CommandLine::parse(argc, argv);
    if (!line)
        return Console(std::find(argv, argv + argc, std::string_view("--json")) != argv + argc).conclude(line.error());
    if (line->helpOnly)
        return Console(false).conclude(Report{{}, line->help});

    const Console console(line->json);
    const auto application = makeApplication(graphicsFor(*line), argv[0], [&] {
        const QString message =
            graphicsFor(*line) == Graphics::Display
                ? Tr::tr(
                    "There is no display to open the window on. Every command works without one: see gpudesk --help.")
                : Tr::tr("Qt's offscreen platform is missing. Install the package qt6-qpa-plugins.");
        return console.conclude(Report{{}, line->help + '\n', Error{"no-display", message}});
    });

    auto workspace = Workspace::open(line->options, std::make_unique<SystemClock>());
    if (!workspace)
        return console.conclude(workspace.error());
    Console::note((*workspace)->warnings().join('\n'));
    if (line->command)
        return runCommand(**workspace, *line);
    return line->screenshotFolder.isEmpty() ? runWindow(std::move(*workspace), *line)
                                            : takeScreenshots(**workspace, *line);
}

} // namespace

int main(int argc, char **argv)
{
    std::signal(SIGPIPE, SIG_IGN); // A closed pipe or socket is an error to report, not a reason to die.
    try {
        return run(argc, argv);
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "gpudesk: internal error: %s\n", exception.what());
        return 1;
    }
}
