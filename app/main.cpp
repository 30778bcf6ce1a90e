#include "app/commands/CommandContext.h"
#include "app/commands/CommandLine.h"
#include "app/commands/ServerMeeting.h"
#include "app/desktop/Application.h"
#include "app/desktop/Desktop.h"
#include "app/desktop/WindowLoop.h"
#include "app/workspace/LanguageChoice.h"
#include "core/client/JoinedServer.h"
#include "core/demo/Demo.h"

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

QString describeLackOf(Graphics graphics)
{
    return graphics == Graphics::Display
               ? Tr::tr(
                   "There is no display to open the window on. Every command works without one: see gpudesk --help.")
               : Tr::tr("Qt's offscreen platform is missing. Install the package qt6-qpa-plugins.");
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

/// The workspace on the lab file that its server has now.
Result<std::unique_ptr<Workspace>> afterMeetingServer(std::unique_ptr<Workspace> workspace, const CommandLine &line)
{
    const std::shared_ptr<JoinedServer> server = workspace->sharedServer();
    workspace.reset();
    Result<> met = Done();
    QEventLoop loop;
    meetServer(*server, line).then(&loop, [&](const Result<> &outcome) {
        met = outcome;
        loop.quit();
    });
    loop.exec();
    return met ? Workspace::open(line.options, std::make_unique<SystemClock>(), server) : met.error();
}

int takeScreenshots(Workspace &workspace, const CommandLine &line)
{
    Desktop desktop(workspace);
    workspace.shells().credentials().setPrompter({}); // Nobody sees this window.
    MainWindow &window = desktop.window();
    const auto save = [&](Done) { return window.saveScreenshots(line.screenshotFolder); };
    const auto list = [](const QStringList &paths) -> Result<Report> {
        return Report{{{"screenshots", QJsonArray::fromStringList(paths)}}, paths.join('\n')};
    };
    return awaitReport(window.whenFilled().andThen(&window, save).andThen(&window, list), line);
}

int run(int argc, char **argv)
{
    // The parser's words need an application for their translation, before it can tell whether graphics are needed.
    const Language language = languageAskedFor(argc, argv);
    auto application = makeApplication(Graphics::None, argv[0], {});
    setLanguage(language);
    const Result<CommandLine> line = CommandLine::parse(argc, argv);
    if (!line)
        return Console(std::find(argv, argv + argc, std::string_view("--json")) != argv + argc).conclude(line.error());
    if (line->helpOnly)
        return Console(false).conclude(Report{{}, line->help});

    const Console console(line->json);
    if (const Graphics graphics = graphicsFor(*line); graphics != Graphics::None) {
        const Report failure{{}, line->help + '\n', Error{"no-display", describeLackOf(graphics)}};
        application.reset();
        application = makeApplication(graphics, argv[0], [console, failure] { return console.conclude(failure); });
        setLanguage(language);
    }

    auto workspace = Workspace::open(line->options, std::make_unique<SystemClock>());
    const bool cannotReopen = line->command || !line->screenshotFolder.isEmpty();
    if (workspace && (*workspace)->server() && cannotReopen && line->reach != CommandLine::Reach::ThisComputer)
        workspace = afterMeetingServer(std::move(*workspace), *line);
    if (!workspace)
        return console.conclude(workspace.error());
    Console::note((*workspace)->warnings().join('\n'));
    if (line->command)
        return runCommand(**workspace, *line);
    return line->screenshotFolder.isEmpty() ? runWindow(std::move(*workspace), line->options, console)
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
