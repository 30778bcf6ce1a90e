#include "app/server/Log.h"
#include "app/server/ServerCommandLine.h"
#include "core/base/Language.h"
#include "core/base/Tr.h"

#include <sys/stat.h>

#include <csignal>
#include <cstdio>

using namespace gpudesk;

namespace {

constexpr auto programName = "gpudesk-server";

int run(int argc, char **argv)
{
    const auto isGiven = [=](std::string_view word) { return std::find(argv, argv + argc, word) != argv + argc; };
    int ownWords = 1;
    QCoreApplication application(ownWords, argv);
    installTranslations(application);
    setLanguage(isGiven("--generate") ? Language::English : Language::System);

    const Result<ServerCommandLine> line = ServerCommandLine::parse(argc, argv);
    if (!line)
        return Console(isGiven("--json"), programName).conclude(line.error());
    if (!line->help.isEmpty())
        return Console(false, programName).conclude(Report{{}, line->help});

    installLog();
    ServerContext context(line->options);
    line->run(context).then(&context, [&line](const Result<Report> &report) {
        QCoreApplication::exit(Console(line->options.json, programName).conclude(report));
    });
    return QCoreApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    std::signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO); // The ledger, the key and backups are private.
    try {
        return run(argc, argv);
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "%s: internal error: %s\n", programName, exception.what());
        return 1;
    }
}
