#include "app/commands/Commands.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/bench/DeviceQuery.h"
#include "core/bench/Devices.h"
#include "core/bench/Workload.h"

namespace gpudesk {
namespace {

Report reportOnDevices(const QJsonObject &answer)
{
    QList<QStringList> rows{Tr::tr("ID|KIND|NAME| MEMORY|DRIVER").split('|')};
    for (const Device &device : json::list(answer["devices"], Device::fromJson)) {
        rows.append({device.id, device.kind, device.name,
                     device.memoryBytes ? formatReading(*device.memoryBytes / (1 << 30), "GiB", 1) : unknownMark(),
                     device.driver});
    }
    const QStringList unavailable = describeUnavailable(answer["unavailable"]);
    return {answer, QString(formatTable(rows) + "\n\n" + unavailable.join('\n')).trimmed()};
}

QString describeProperties(const QJsonObject &answer)
{
    return json::list(answer["devices"],
                      [](const QJsonObject &device) -> QString {
                          return "\n\n"
                                 + formatTable(QList<QStringList>{{device["id"].toString(), {}}}
                                               + deviceQueryRows(device));
                      })
        .join(QString());
}

/// Indented, in lines that fit a terminal of 80 columns.
QString wrapParagraph(const QString &text)
{
    constexpr qsizetype lineLength = 79;
    const QString indent = "   "; // Each word brings a blank of its own.
    QStringList lines{indent};
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.last() != indent && lines.last().size() + 1 + word.size() > lineLength)
            lines << indent;
        lines.last() += ' ' + word;
    }
    return lines.join('\n');
}

Report reportOnWorkloads(const QList<Workload> &workloads)
{
    QStringList paragraphs;
    for (const Workload &workload : workloads) {
        paragraphs << QString("%1: %2\n%3\n%4")
                          .arg(workload.name, workload.summary, wrapParagraph(workload.lesson),
                               wrapParagraph(workload.details()));
    }
    return {{{"workloads", json::array(workloads, &Workload::reported)}}, paragraphs.join("\n\n")};
}

Reply<Report> listDevicesOfKnownHost(CommandContext &context, const Arguments &arguments)
{
    const Result<LabHost> host = context.runnerHost(arguments.operands.value(0, "local"), arguments.environment);
    if (!host)
        return host.error();
    const auto ask = [&context, host](const QList<HostSnapshot> &snapshots) -> Reply<QJsonObject> {
        // Trouble with nvidia-smi is no reason to stop, but a host that gave no shell is.
        if (!snapshots.isEmpty() && snapshots.first().login.isEmpty())
            return snapshots.first().error();
        return RunnerCall::ask(context.workspace().runner(), *host, "devices", &context, Console::note);
    };
    return context.reach({*host})
        .andThen(&context, ask)
        .andThen(&context, [&arguments](const QJsonObject &answer) -> Result<Report> {
            Report report = reportOnDevices(answer);
            report.text += arguments.brief ? QString() : describeProperties(answer);
            return report;
        });
}

Reply<Report> listDevices(CommandContext &context, const Arguments &arguments)
{
    const Reply<> known = arguments.operands.isEmpty() ? Done() : context.meetClusters();
    return known.andThen(&context, [&](Done) { return listDevicesOfKnownHost(context, arguments); });
}

Reply<Report> showWorkloads(CommandContext &context, const Arguments &arguments)
{
    const Reply<QList<Workload>> listed = listWorkloads(context.workspace().runner(), &context);
    return listed.andThen(&context, [&arguments](const QList<Workload> &all) -> Result<Report> {
        QList<Workload> named;
        for (const QString &name : arguments.operands) {
            const Result<Workload> workload = requireWorkload(all, name);
            if (!workload)
                return workload.error();
            named << *workload;
        }
        return reportOnWorkloads(named.isEmpty() ? all : named);
    });
}

Reply<Report> writeStarterKernel(CommandContext &context, const Arguments &arguments)
{
    const Reply<QList<Workload>> listed = listWorkloads(context.workspace().runner(), &context);
    return listed.andThen(&context, [&arguments](const QList<Workload> &all) -> Result<Report> {
        const QString &path = arguments.operands.at(1);
        const Result<Workload> workload = requireWorkload(all, arguments.operands.at(0));
        const Result<KernelFile> kernel = workload ? workload->starter(path) : workload.error();
        if (const Result<> created = kernel ? kernel->create() : kernel.error(); !created)
            return created.error();
        return Report{{{"workload", workload->name}, {"file", path}},
                      Tr::tr("Wrote %1, the naive version of %2. Change it, then run: gpudesk bench --kernel %3")
                          .arg(path, workload->name, shellQuote({path}))};
    });
}

} // namespace

void declareRunnerCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    CLI::App *devices = grammar.addCommand("devices", listDevices, Tr::tr("Query a host's CUDA and OpenCL devices"));
    addOperand(devices, "HOST", arguments.operands, Tr::tr("Default: this computer"));
    addFlag(devices, "--brief", arguments.brief, Tr::tr("One line a device"));
    grammar.addEnvironmentOption(devices);

    addTexts(grammar.addCommand("workloads", showWorkloads, Tr::tr("List the workloads, and what each teaches")),
             "WORKLOAD", "", arguments.operands, Tr::tr("Default: all"));
    CLI::App *kernel =
        grammar.addCommand("kernel", writeStarterKernel, Tr::tr("Start your own kernel from a naive version"));
    addOperand(kernel, "WORKLOAD", arguments.operands, Tr::tr("As `workloads` shows it"))->required();
    addOperand(kernel, "FILE", arguments.operands, Tr::tr("A new file: .cu for CUDA, .cl for OpenCL"))->required();
}

} // namespace gpudesk
