#include "app/commands/Commands.h"

#include "app/commands/HostSurvey.h"
#include "app/commands/StatusText.h"
#include "core/base/Json.h"
#include "core/demo/Demo.h"
#include "core/watch/HostSheets.h"
#include "core/watch/Inventory.h"

namespace gpudesk {
namespace {

QJsonObject matchToJson(const HostQuery &query, const HostOverview &overview)
{
    QJsonArray matching;
    for (const GpuStatus &gpu : overview.gpus) {
        if (!gpu.record.missing && query.matches(gpu))
            matching << gpu.record.index;
    }
    QJsonObject object = overview.toJson();
    object["matching_gpus"] = matching;
    return object;
}

Result<GpuProcess> findProcess(const HostSnapshot &snapshot, qint64 pid)
{
    if (snapshot.state != HostState::Ok)
        return snapshot.error();
    for (const Gpu &gpu : snapshot.gpus) {
        if (const auto found = std::ranges::find(gpu.processes, pid, &GpuProcess::pid); found != gpu.processes.end()) {
            const Result<> allowed = mayEnd(snapshot, *found);
            return allowed ? Result<GpuProcess>(*found) : allowed.error();
        }
    }
    return Error{"not-found", Tr::tr("No process %1 runs on a GPU of %2.").arg(pid).arg(snapshot.host),
                 Error::Kind::BadInput};
}

Reply<Report> showStatus(CommandContext &context, const Arguments &arguments)
{
    const Result<HostQuery> query = readQuery(arguments.hostOptions);
    if (!query)
        return query.error();
    const bool details = arguments.hostOptions.details;
    const bool keepsTypedOrder = !arguments.operands.isEmpty() && query->order == HostQuery::Order::Lab;
    const bool needsFacts = !query->cuda.isEmpty() || !query->text.isEmpty();

    const auto report = [=, &context](QList<HostOverview> hosts) -> Result<Report> {
        hosts.removeIf([&](const HostOverview &each) { return !query->matches(each); });
        if (!keepsTypedOrder)
            std::ranges::stable_sort(hosts, std::bind_front(&HostQuery::precedes, *query));
        const Instant now = context.workspace().clock().now();
        QStringList pages;
        for (const HostOverview &overview : details ? hosts : QList<HostOverview>())
            pages << formatDetails(overview, now);
        const QString text = details ? pages.join("\n\n") : formatStatus(hosts, *query, now);
        return Report{{{"hosts", json::array(hosts, std::bind_front(matchToJson, *query))}},
                      hosts.isEmpty() ? Tr::tr("No host matches.") : text};
    };
    const Depth depth = needsFacts ? Depth::WithFacts : Depth::Readings;
    return overviewsOf(context, arguments.operands, details ? Depth::WithOwnFacts : depth).andThen(&context, report);
}

Reply<Report> showInventory(CommandContext &context, const Arguments &arguments)
{
    for (const QString &path : arguments.exports) {
        if (const Result<> usable = Inventory::checkFileName(path); !usable)
            return usable.error();
    }
    const auto report = [&](const QList<HostOverview> &hosts) -> Result<Report> {
        const Inventory inventory{context.lab(), hosts, context.workspace().clock().now(),
                                  context.workspace().isDemo() ? demoNotice() : QString()};
        Report said{inventory.toJson(), formatInventory(hosts, inventory.takenAt)};
        for (const QString &path : arguments.exports) {
            if (const Result<> written = inventory.exportTo(path); !written)
                said.failure = written.error();
            else
                Console::note(Tr::tr("Wrote %1").arg(path));
        }
        return said;
    };
    return overviewsOf(context, arguments.operands, Depth::WithOwnFacts).andThen(&context, report);
}

Reply<Report> killProcess(CommandContext &context, const Arguments &arguments)
{
    const HostArguments &options = arguments.hostOptions;
    const auto confirmAndEnd = [&](const QList<HostSnapshot> &snapshots) -> Reply<Report> {
        const QString host = snapshots.first().host;
        const Result<GpuProcess> process = findProcess(snapshots.first(), options.pid);
        if (!process)
            return process.error();
        const QString question = describeEnding(*process, host) + '\n' + Tr::tr("End process %1?").arg(options.pid);
        if (!options.isConfirmed && !Console::confirm(question)) {
            return Error{"not-confirmed",
                         Tr::tr("Process %1 was left alone. Confirm in a terminal, or with --yes.").arg(options.pid)};
        }
        const Report ended{{{"host", host}, {"process", process->toJson()}},
                           Tr::tr("Process %1 on %2 has ended.").arg(options.pid).arg(host)};
        return context.workspace()
            .hosts()
            .endProcess(host, *process, options.force ? Ending::Force : Ending::Ask)
            .andThen(&context, [ended](Done) { return Result<Report>(ended); });
    };
    return context.visit(arguments.operands).andThen(&context, confirmAndEnd);
}

void declareStatus(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    HostArguments &options = arguments.hostOptions;
    CLI::App *status = grammar.addCommand("status", showStatus, Tr::tr("Show the hosts' GPUs and who uses them"));
    addTexts(status, "HOST", "", arguments.operands, Tr::tr("Default: all"));
    addFlag(status, "--details", options.details, Tr::tr("Also health, processes, system, software and storage"));
    addFlag(status, "--free", options.freeOnly, Tr::tr("Only GPUs that are free now"));
    addCardOptions(status, options);
    notEmpty(addText(status, "--user", "NAME", options.user, Tr::tr("Only GPUs that this person uses or has booked")));
    addText(status, "--search", "TEXT", options.search, Tr::tr("Only hosts that have these words"));
    addText(status, "--sort", "ORDER", options.order, Tr::tr("lab, name, free, memory or load"));
}

} // namespace

void declareHostCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    declareStatus(grammar);
    CLI::App *inventory =
        grammar.addCommand("inventory", showInventory, Tr::tr("List the hosts' hardware and software"));
    addTexts(inventory, "HOST", "", arguments.operands, Tr::tr("Default: all"));
    addTexts(inventory, "--export", "FILE", arguments.exports, Tr::tr("Write .csv, .json or .html; may be repeated"));

    HostArguments &options = arguments.hostOptions;
    CLI::App *kill = grammar.addCommand("kill", killProcess, Tr::tr("End a process of your own on a GPU"));
    addOperand(kill, "HOST", arguments.operands, Tr::tr("As the lab file names it"))->required();
    addNumber(kill, "PID", options.pid, Tr::tr("As `status` shows it"))->required();
    addFlag(kill, "--yes", options.isConfirmed, Tr::tr("Do not ask"));
    addFlag(kill, "--force", options.force, Tr::tr("SIGKILL in place of SIGTERM"));
}

} // namespace gpudesk
