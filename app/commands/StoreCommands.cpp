#include "app/commands/Commands.h"

#include "app/commands/QueuedRunCommands.h"
#include "core/base/Json.h"

namespace gpudesk {
namespace {

struct ListRunsOptions
{
    QStringList words;
    RunFilter filter;
};

struct DeleteRunsOptions
{
    QStringList ids;
    bool isConfirmed = false;
};

QString formatRuns(const QList<RunSummary> &runs, const QTimeZone &zone)
{
    QList<QStringList> rows{Tr::tr("RUN|STARTED|HOSTS|DEVICES|WORKLOADS|NAME|REMARKS").split('|')};
    for (const RunSummary &run : runs) {
        rows << QStringList{
            run.id,   run.startTitle(zone), run.hosts.join(", "), run.devices.join(", "), run.workloadsTitle(),
            run.name, run.remarks()};
    }
    return formatTable(rows);
}

Reply<Report> listRuns(CommandContext &context, const ListRunsOptions &options)
{
    RunFilter filter = options.filter;
    filter.text = options.words.join(' ');
    const auto summarise = [&context](Done) { return context.workspace().runs().summaries(); };
    return collectWhatIsReady(context)
        .andThen(&context, summarise)
        .andThen(&context, [&context, filter](const QList<RunSummary> &all) {
            const QList<RunSummary> runs = filter.applyTo(all);
            for (const RunSummary &run : runs)
                Console::note(run.problem);
            return Result(
                Report{{{"runs", json::array(runs, &RunSummary::toJson)}},
                       runs.isEmpty() ? Tr::tr("No run matches.") : formatRuns(runs, context.lab().timeZone)});
        });
}

Reply<Report> nameRun(CommandContext &context, const Arguments &arguments)
{
    RunStore &store = context.workspace().runs();
    const QString id = arguments.operands.first();
    return store.rename(id, arguments.operands.last())
        .andThen(&context, [&store, id](Done) { return store.load(id); })
        .andThen(&context, [](const BenchRun &run) {
            return Result(Report{{{"run", run.id}, {"name", json::orNull(run.name)}},
                                 run.name.isEmpty() ? Tr::tr("Run %1 has no name now.").arg(run.id)
                                                    : Tr::tr("Run %1 is now called \"%2\".").arg(run.id, run.name)});
        });
}

/// Gathers what `act` reports of each operand into a list under `key`. One that fails stops no other.
Reply<Report> reportOnEach(CommandContext &context, QStringList operands, const QString &key,
                           const std::function<Reply<Report>(const QString &)> &act)
{
    operands.removeDuplicates();
    QList<Reply<Report>> parts;
    for (const QString &operand : std::as_const(operands)) {
        parts << act(operand).andAlways(&context, [](const Result<Report> &report) -> Result<Report> {
            return report ? *report : Report{{}, {}, report.error()};
        });
    }
    return whenAll(&context, parts).andThen(&context, [key](const QList<Report> &reports) {
        Report whole;
        QJsonArray done;
        for (const Report &report : reports) {
            whole.text = QString(whole.text + '\n' + report.text).trimmed();
            if (!report.failure)
                done << report.json;
            else if (whole.failure)
                whole.failure->message += '\n' + report.failure->message;
            else
                whole.failure = report.failure;
        }
        whole.json[key] = done;
        return Result(whole);
    });
}

/// Ids that name nothing to delete need no question: they fail by themselves.
bool confirmDeleting(QList<RunSummary> runs, const QStringList &ids, const QTimeZone &zone)
{
    runs.removeIf([&](const RunSummary &run) { return run.origin == RunOrigin::Recorded || !ids.contains(run.id); });
    const QString question =
        runs.size() == 1 ? Tr::tr("Delete this run for good?") : Tr::tr("Delete these runs for good?");
    return runs.isEmpty() || Console::confirm(formatRuns(runs, zone) + '\n' + question);
}

Reply<Report> deleteRuns(CommandContext &context, const DeleteRunsOptions &options)
{
    RunStore &store = context.workspace().runs();
    const auto deleteOne = [&context, &store](const QString &id) {
        return store.remove(id).andThen(&context, [id](Done) {
            return Result(Report{{{"run", id}}, Tr::tr("Deleted run %1.").arg(id)});
        });
    };
    if (options.isConfirmed || !Console::canAsk())
        return reportOnEach(context, options.ids, "deleted", deleteOne);
    return store.summaries().andThen(&context, [=, &context](const QList<RunSummary> &runs) -> Reply<Report> {
        if (!confirmDeleting(runs, options.ids, context.lab().timeZone))
            return Error{"not-confirmed", Tr::tr("Nothing was deleted.")};
        return reportOnEach(context, options.ids, "deleted", deleteOne);
    });
}

Reply<Report> importRuns(CommandContext &context, const Arguments &arguments)
{
    return reportOnEach(context, arguments.operands, "imported", [&context](const QString &path) {
        return context.workspace().runs().import(path).andThen(&context, [path](const ImportedRun &run) {
            return Result(Report{{{"file", path}, {"run", run.id}, {"new", run.isNew}}, run.describe(path)});
        });
    });
}

} // namespace

void declareStoreCommands(Grammar &grammar, CLI::App *results)
{
    const auto list = grammar.declare("list", listRuns, Tr::tr("List the runs, the newest first"), results);
    addTexts(list.app, "WORD", "", list.options.words, Tr::tr("In its name, id, hosts, devices or workloads"));
    notEmpty(addText(list.app, "--host", "HOST", list.options.filter.host, Tr::tr("Only runs on it")));
    notEmpty(addText(list.app, "--workload", "NAME", list.options.filter.workload, Tr::tr("Only runs of it")));
    notEmpty(addText(list.app, "--device", "TEXT", list.options.filter.device,
                     Tr::tr("Only runs on a device with this in its name")));

    QStringList &operands = grammar.arguments().operands;
    CLI::App *name = grammar.addCommand("name", nameRun, Tr::tr("Give a run a name"), results);
    addOperand(name, "RUN", operands, Tr::tr("Its id"))->required();
    addOperand(name, "NAME", operands, Tr::tr("An empty one takes the name away"))->required();

    const auto remove = grammar.declare("delete", deleteRuns, Tr::tr("Delete runs for good"), results);
    addTexts(remove.app, "RUN", "", remove.options.ids, Tr::tr("Their ids"))->required();
    addFlag(remove.app, "--yes", remove.options.isConfirmed, Tr::tr("Do not ask"));

    CLI::App *import =
        grammar.addCommand("import", importRuns, Tr::tr("Store runs that were exported as JSON"), results);
    addTexts(import, "FILE", "", operands, Tr::tr("One run each"))->required();
}

} // namespace gpudesk
