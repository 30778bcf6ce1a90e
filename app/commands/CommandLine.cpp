#include "app/commands/CommandLine.h"

#include "app/commands/Commands.h"
#include "app/commands/JobReports.h"
#include "app/manual/ParserWords.h"

namespace gpudesk {
namespace {

/// In the order of --help.
void declareCommands(Grammar &grammar)
{
    declareSetupCommands(grammar);
    declareApproveCommand(grammar);
    declareAccountCommands(grammar);
    declareHostCommands(grammar);
    declareBookingCommands(grammar);
    declareFindCommand(grammar);
    declareExtendCommand(grammar);
    declareBookUsedCommand(grammar);
    declareWorkCommands(grammar);
    declareJobCommands(grammar);
    declareExchangeCommands(grammar);
    declareRoomCommands(grammar);
    declareLogCommands(grammar);
    declareWatchCommands(grammar);
    declareRunnerCommands(grammar);
    declareCheckCommands(grammar);
    declareBenchCommands(grammar);
    declareResultsCommands(grammar);
    declareCompareCommands(grammar);
}

/// As CLI11 takes them. It would fill the empty value of "--title=" with the next word, so that is made explicit.
std::vector<std::string> reversedWords(int argc, const char *const *argv)
{
    std::vector<std::string> words;
    for (int i = argc - 1; i > 0; --i) {
        std::string_view word = argv[i];
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            words.emplace_back();
            word.remove_suffix(1);
        }
        words.emplace_back(word);
    }
    return words;
}

/// Where "job start ... --" hands over to the job's own words, which CLI11 would split at commas and brackets.
int endOfOwnWords(int argc, const char *const *argv)
{
    const std::vector<std::string_view> words(argv, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    const auto job = std::find(words.begin(), dashes, "job");
    return std::find(job, dashes, "start") == dashes ? argc : int(dashes - words.begin());
}

Command followedByJobs(const Command &command)
{
    return [command](CommandContext &context, const Arguments &arguments) {
        return command(context, arguments).andThen(&context, std::bind_front(withJobsFollowing, std::ref(context)));
    };
}

CommandLine::Reach reachOfCommand(const CLI::App &app)
{
    QStringList words;
    for (const CLI::App *command = &app; !command->get_subcommands().empty();) {
        command = command->get_subcommands().front();
        words << QString::fromStdString(command->get_name());
    }
    const auto isAmong = [&](const QStringList &names) {
        return names.contains(words.value(0)) || names.contains(words.join(' '));
    };
    if (isAmong({"bench", "check", "devices", "doctor", "inventory", "job", "kill", "leaving", "shell",
                 "results repeat", "results collect"}))
        return CommandLine::Reach::Hosts;
    return isAmong({"compare", "forget", "kernel", "results", "setup", "workloads"}) ? CommandLine::Reach::ThisComputer
                                                                                     : CommandLine::Reach::Server;
}

} // namespace

Result<CommandLine> CommandLine::parse(int argc, const char *const *argv)
{
    CommandLine line;
    Grammar grammar(line);
    declareCommands(grammar);
    translateHelpFrame(grammar.app());
    const int ownWords = endOfOwnWords(argc, argv);
    for (int i = ownWords + 1; i < argc; ++i)
        line.arguments.operands << QString::fromLocal8Bit(argv[i]);
    try {
        grammar.app().parse(reversedWords(ownWords, argv));
    } catch (const CLI::CallForHelp &) {
        line.helpOnly = true;
    } catch (const CLI::CallForVersion &version) {
        line.helpOnly = true;
        line.help = version.what();
    } catch (const CLI::ParseError &error) {
        return Error::badArguments(Tr::tr("%1. See gpudesk --help.").arg(translateParseError(error.what())));
    }
    if (line.command && !line.screenshotFolder.isEmpty())
        return Error::badArguments(Tr::tr("--screenshot shows the window, so it cannot go with a command."));
    for (const char *changesBookings : {"move", "release", "cancel", "extend", "import"}) {
        if (line.command && grammar.app().got_subcommand(changesBookings))
            line.command = followedByJobs(line.command);
    }
    line.reach = reachOfCommand(grammar.app());
    if (!line.options.server.isEmpty() && !line.arguments.setup.server) // Options may also stand before `setup`.
        line.arguments.setup.server = line.options.server;
    line.arguments.json = line.json;
    line.options.mayMendSetup = !line.command || grammar.app().got_subcommand("setup");
    if (line.help.isEmpty())
        line.help = QString::fromStdString(grammar.app().help()).trimmed();
    return line;
}

} // namespace gpudesk
