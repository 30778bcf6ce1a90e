#include "app/commands/CommandLine.h"

#include "app/commands/Commands.h"

#include <CLI/CLI.hpp>

namespace gpudesk {
namespace {

template <typename Text>
CLI::Option *addText(CLI::App *app, const char *name, const char *type, Text &target, const char *help)
{
    const auto store = [&target](const std::string &value) { target = QString::fromStdString(value); };
    return app->add_option_function<std::string>(name, store, help)->type_name(type);
}

/// For a value whose absence means something else: an unset shell variable must not choose the user's real ledger.
CLI::Option *notEmpty(CLI::Option *option)
{
    return option->check([](const std::string &value) { return value.empty() ? "The value is empty" : ""; });
}

CLI::Option *addTexts(CLI::App *app, const char *name, const char *type, QStringList &target, const char *help)
{
    const auto store = [&target](const std::vector<std::string> &values) {
        for (const std::string &value : values)
            target << QString::fromStdString(value);
    };
    CLI::Option *option = app->add_option_function<std::vector<std::string>>(name, store, help)->type_name(type);
    // An option takes one value each time that it is given, and leaves the operands after it alone.
    return option->get_positional() ? option : option->allow_extra_args(false);
}

CLI::Option *addOperand(CLI::App *app, const char *name, QStringList &target, const char *help)
{
    const auto store = [&target](const std::string &value) { target << QString::fromStdString(value); };
    return app->add_option_function<std::string>(name, store, help)->type_name("");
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

/// Declares the commands and their options, each bound to its field of a CommandLine.
class Grammar
{
public:
    explicit Grammar(CommandLine &line) : m_line(line), m_arguments(line.arguments)
    {
        m_app.require_subcommand(0, 1)->fallthrough();
        m_app.footer("Times are ISO 8601 (no offset: the lab's zone) or \"now\". Durations are 90m, 36h or 3d.\n"
                     "Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.");
        addCommonOptions();
        addSetupCommands();
        addHostCommands();
        addBookingCommands();
        addWorkloadCommands();
        addBenchCommands();
    }

    CLI::App &app() { return m_app; }

private:
    CLI::App *addCommand(const char *name, Command command, const char *help)
    {
        return m_app.add_subcommand(name, help)->callback([this, command] { m_line.command = command; });
    }

    void addCommonOptions()
    {
        Options &options = m_line.options;
        m_app.set_version_flag("--version", "gpudesk " GPUDESK_VERSION);
        CLI::Option *lab = notEmpty(addText(&m_app, "--lab", "FILE", options.labFile, "The lab file"));
        notEmpty(addText(&m_app, "--data", "DIR", options.dataFolder, "Keep all stored state here"));
        notEmpty(addText(&m_app, "--ssh-config", "FILE", options.sshConfigFile, "As ssh -F"));
        m_app.add_flag("--offline", options.offline, "Contact no other machine");
        m_app.add_flag("--demo", options.demo, "An example lab with simulated readings and bookings")->excludes(lab);
        m_app.add_flag("--remember", m_line.remember, "Keep passwords typed in the terminal in your keyring");
        m_app.add_flag("--json", m_line.json, "Print one JSON object");
        notEmpty(
            addText(&m_app, "--screenshot", "DIR", m_line.screenshotFolder, "Save each screen as a PNG, and quit"));
    }

    void addStatusCommand()
    {
        HostArguments &options = m_arguments.hostOptions;
        CLI::App *status = addCommand("status", showStatus, "Show the hosts' GPUs and who uses them");
        addTexts(status, "HOST", "", m_arguments.operands, "Default: all");
        status->add_flag("--details", options.details, "Also health, processes, system, software and storage");
        status->add_flag("--free", options.freeOnly, "Only GPUs that are free now");
        addText(status, "--memory", "24G", options.memory, "Only GPUs with this much memory");
        notEmpty(addText(status, "--model", "TEXT", options.model, "Only GPUs with this in their name"));
        notEmpty(addText(status, "--user", "NAME", options.user, "Only GPUs that this person uses or has booked"));
        notEmpty(addText(status, "--cuda", "VERSION", options.cuda, "Only hosts with this toolkit or driver version"));
        addText(status, "--search", "TEXT", options.search, "Only hosts that have these words");
        addText(status, "--sort", "ORDER", options.order, "lab, name, free, memory or load");
    }

    void addEnvironmentOption(CLI::App *command)
    {
        notEmpty(
            addText(command, "--environment", "NAME", m_arguments.environment, "One of the host's in the lab file"));
    }

    void addSetupCommands()
    {
        SetupArguments &changes = m_arguments.setup;
        CLI::App *setup = addCommand("setup", setUpLab, "Show or change your hosts, login name and gateway");
        addText(setup, "--open", "FILE", changes.labFile, "Use this lab file from now on; \"\" for none");
        addTexts(setup, "--add", "HOSTS", changes.added, "Names, ranges, ssh_config aliases or user@host:port")
            ->allow_extra_args();
        addTexts(setup, "--remove", "HOSTS", changes.removed, "As they were added")->allow_extra_args();
        addText(setup, "--login", "NAME", changes.loginName, "Your account in the lab");
        addText(setup, "--gateway", "HOST", changes.gateway, "To jump through when hosts cannot be reached directly");
        addOperand(addCommand("doctor", checkHost, "Check a host step by step"), "HOST", m_arguments.operands,
                   "As `status` names it")
            ->required();
    }

    void addHostCommands()
    {
        addStatusCommand();
        addCommand("forget", forgetSecrets, "Remove your remembered passwords from the keyring");
        CLI::App *inventory = addCommand("inventory", showInventory, "List the hosts' hardware and software");
        addTexts(inventory, "HOST", "", m_arguments.operands, "Default: all");
        addTexts(inventory, "--export", "FILE", m_arguments.exports, "Write .csv, .json or .html; may be repeated");

        HostArguments &options = m_arguments.hostOptions;
        CLI::App *kill = addCommand("kill", killProcess, "End a process of your own on a GPU");
        addOperand(kill, "HOST", m_arguments.operands, "As the lab file names it")->required();
        kill->add_option("PID", options.pid, "As `status` shows it")->required();
        kill->add_flag("--yes", options.isConfirmed, "Do not ask");
        kill->add_flag("--force", options.force, "SIGKILL in place of SIGTERM");

        CLI::App *devices = addCommand("devices", listDevices, "Query a host's CUDA and OpenCL devices");
        addOperand(devices, "HOST", m_arguments.operands, "Default: this computer");
        devices->add_flag("--brief", m_arguments.brief, "One line a device");
        addEnvironmentOption(devices);
    }

    /// Returns --gpus and --from, which only `book` requires.
    std::array<CLI::Option *, 2> addBookingOptions(CLI::App *command)
    {
        CLI::Option *gpus = addText(command, "--gpus", "0,1", m_arguments.gpus, "GPU indexes");
        CLI::Option *from = addText(command, "--from", "TIME", m_arguments.from, "The start");
        addText(command, "--for", "DURATION", m_arguments.duration, "The length")
            ->excludes(addText(command, "--until", "TIME", m_arguments.until, "The end"));
        addText(command, "--title", "TEXT", m_arguments.title, "What it is for");
        return {gpus, from};
    }

    CLI::App *addAmendingCommand(const char *name, Command command, const char *help)
    {
        CLI::App *app = addCommand(name, command, help);
        addOperand(app, "ID", m_arguments.operands, "As `bookings` shows it")->required();
        app->add_option("--revision", m_arguments.revision, "Refuse if the booking has changed since this revision");
        return app;
    }

    void addBookingCommands()
    {
        CLI::App *book = addCommand("book", bookGpus, "Book GPUs of a host");
        addOperand(book, "HOST", m_arguments.operands, "As the lab file names it")->required();
        for (CLI::Option *option : addBookingOptions(book))
            option->required();
        notEmpty(addText(book, "--user", "NAME", m_arguments.user, "Book for somebody else, under their limits"));

        CLI::App *move = addAmendingCommand("move", moveBooking, "Change a booking");
        addText(move, "--host", "HOST", m_arguments.host, "Another host");
        addBookingOptions(move);
        addAmendingCommand("release", releaseBooking, "End a running booking now");
        addAmendingCommand("cancel", cancelBooking, "Withdraw a booking before its start");

        CLI::App *list = addCommand("bookings", listBookings, "List bookings");
        addText(list, "--from", "TIME", m_arguments.from, "Default: now");
        addText(list, "--until", "TIME", m_arguments.until, "Default: for ever");
    }

    void addWorkloadCommands()
    {
        addTexts(addCommand("workloads", showWorkloads, "List the workloads, and what each teaches"), "WORKLOAD", "",
                 m_arguments.operands, "Default: all");
        CLI::App *kernel = addCommand("kernel", writeStarterKernel, "Start your own kernel from a naive version");
        addOperand(kernel, "WORKLOAD", m_arguments.operands, "As `workloads` shows it")->required();
        addOperand(kernel, "FILE", m_arguments.operands, "A new file: .cu for CUDA, .cl for OpenCL")->required();
    }

    void addBenchPlaceOptions(CLI::App *bench)
    {
        notEmpty(addTexts(bench, "--host", "HOST,...", m_arguments.hosts, "All run at once; default: this computer"));
        addText(bench, "--gpus", "0,1", m_arguments.gpus,
                "GPU indexes as `status` shows them; default: the one you booked, else the first unbooked");
        addTexts(bench, "--device", "ID", m_arguments.devices, "As `devices` shows it")->delimiter(',');
        addTexts(bench, "--backend", "cpu,cuda,opencl", m_arguments.bench.backends, "Default: all")->delimiter(',');

        // Its value is optional, so in "--book matmul" it is handed a workload.
        const auto book = [this](const std::string &value) {
            const QString word = QString::fromStdString(value);
            m_arguments.book = true;
            if (!word.isEmpty() && word.front().isLetter())
                m_arguments.bench.workloads << word;
            else if (!word.isEmpty())
                m_arguments.duration = word;
        };
        bench->add_option_function<std::string>("--book", book, "Where a booking is required, make one without asking")
            ->type_name("[DURATION]")
            ->expected(0, 1);
    }

    void addBenchWorkOptions(CLI::App *bench)
    {
        BenchRequest &request = m_arguments.bench;
        addTexts(bench, "WORKLOAD", "", request.workloads, "As `workloads` shows it; default: all");
        notEmpty(addText(bench, "--preset", "matlab", request.preset,
                         "Two 10,000 x 10,000 double matrices, with and without bringing the product back"));
        addText(bench, "--kernel", "FILE", m_arguments.kernelFile, "Your own .cu or .cl file, as one more version");
        addText(bench, "--size", "N,...", m_arguments.sizes, "In the workload's own unit, or a shape such as 256x4096");
        bench->add_flag("--sweep", request.sweep, "A ladder of sizes, to find where the GPU pays off");
        addTexts(bench, "--operation", "copy,triad,...", request.operations, "Only these")->delimiter(',');
        addTexts(bench, "--precision", "fp32,fp64", request.precisions, "Only these")->delimiter(',');
        addTexts(bench, "--variant", "tuned,naive,...", request.variants, "Only these")->delimiter(',');
        bench->add_option("--threads", request.threads, "CPU threads; default: all")->check(CLI::Range(1, 4096));
        bench->add_flag("--quick", request.quick, "Small sizes and few samples");
        bench->add_flag("--nvrtc", request.forceNvrtc, "Compile the CUDA kernels with the host's NVRTC");
        notEmpty(addText(bench, "--cuda-home", "DIR", request.cudaHome, "The CUDA Toolkit to use, on the host"));
    }

    void addBenchCommands()
    {
        const char *exportHelp = "Write the chart (.png, .svg, .pdf) or the figures (.csv, .json); may be repeated";
        CLI::App *bench = addCommand("bench", runBenchmark, "Run kernels, GPU against CPU");
        addBenchPlaceOptions(bench);
        addEnvironmentOption(bench);
        addBenchWorkOptions(bench);
        addTexts(bench, "--export", "FILE", m_arguments.exports, exportHelp);

        CLI::App *results = addCommand("results", showResults, "Show or export stored runs");
        addTexts(results, "RUN", "", m_arguments.operands, "Default: the latest");
        addTexts(results, "--export", "FILE", m_arguments.exports, exportHelp);
    }

    CommandLine &m_line;
    Arguments &m_arguments;
    CLI::App m_app{"See, book and benchmark a lab's GPUs. With no command, gpudesk opens its window.", "gpudesk"};
};

} // namespace

Result<CommandLine> CommandLine::parse(int argc, const char *const *argv)
{
    CommandLine line;
    Grammar grammar(line);
    try {
        grammar.app().parse(reversedWords(argc, argv));
    } catch (const CLI::CallForHelp &) {
        line.helpOnly = true;
    } catch (const CLI::CallForVersion &version) {
        line.helpOnly = true;
        line.help = version.what();
    } catch (const CLI::ParseError &error) {
        return Error::badArguments(Tr::tr("%1. See gpudesk --help.").arg(error.what()));
    }
    if (line.command && !line.screenshotFolder.isEmpty())
        return Error::badArguments(Tr::tr("--screenshot shows the window, so it cannot go with a command."));
    line.options.mayMendSetup = !line.command || line.command == setUpLab;
    if (line.help.isEmpty())
        line.help = QString::fromStdString(grammar.app().help()).trimmed();
    return line;
}

} // namespace gpudesk
