#include "app/commands/HostSurvey.h"

#include "core/bench/ClusterTargets.h"
#include "core/booking/BookingRules.h"
#include "core/tensorhive/Server.h"

namespace gpudesk {
namespace {

/// The readings are worth having even where the ledger cannot be read, but no card can then be called free.
Reply<QList<HostOverview>> joinWithCalendar(CommandContext &context, const QList<HostSnapshot> &snapshots)
{
    const Instant now = context.workspace().clock().now();
    const Interval period = Interval::from(now - GpuStatus::longestOverrun);
    return context.workspace().ledger().read(period).andAlways(
        &context, [=, &context](const Result<Calendar> &calendar) -> Result<QList<HostOverview>> {
            if (!calendar) {
                // Meeting the server has said why it is away.
                const QString cause = calendar.error().code == "server-away" ? QString() : calendar.error().message;
                Console::note(Tr::tr("Bookings are not known. %1").arg(cause).trimmed());
            }
            QList<HostOverview> overviews;
            for (const HostSnapshot &snapshot : snapshots) {
                overviews << HostOverview::of(*context.lab().host(snapshot.host), snapshot,
                                              calendar ? *calendar : Calendar(), now);
                for (GpuStatus &gpu : overviews.last().gpus) {
                    if (!calendar)
                        gpu.doubtCalendar();
                }
            }
            return overviews;
        });
}

/// Each login node brings its nodes.
QStringList withNodes(const Lab &lab, const QStringList &names)
{
    QStringList all;
    for (const QString &name : names) {
        all << name;
        for (const LabHost &node : nodesOf(lab, name))
            all << node.name;
    }
    all.removeDuplicates();
    return all;
}

} // namespace

Result<HostQuery> readQuery(const HostArguments &arguments)
{
    const Result<HostQuery::Order> order = HostQuery::parseOrder(arguments.order);
    if (!order)
        return order.error();
    HostQuery query{arguments.search, arguments.cuda, arguments.freeOnly, {}, arguments.model, arguments.user, *order};
    if (arguments.memory) {
        const Result<double> memoryMib = HostQuery::parseMemory(*arguments.memory);
        if (!memoryMib)
            return memoryMib.error();
        query.memoryMib = *memoryMib;
    }
    return query;
}

Reply<QList<HostOverview>> overviewsOf(CommandContext &context, QStringList names, Depth depth)
{
    const auto survey = [&context, names = std::move(names)](Done) {
        return context.survey(names.isEmpty() ? context.lab().hostNames() : withNodes(context.lab(), names));
    };
    const auto addFacts = [&context, depth](const QList<HostSnapshot> &snapshots) {
        QList<Reply<HostSnapshot>> described;
        const bool sharedOnesDo = depth == Depth::WithFacts && context.workspace().server();
        for (const HostSnapshot &snapshot : snapshots) {
            const bool isEnough = depth == Depth::Readings || (sharedOnesDo && snapshot.facts);
            described << (isEnough ? snapshot : context.workspace().hosts().refreshFacts(snapshot.host));
        }
        return whenAll(&context, described);
    };
    return context.meetClusters()
        .andThen(&context, survey)
        .andThen(&context, addFacts)
        .andThen(&context, std::bind_front(joinWithCalendar, std::ref(context)));
}

Reply<Scene> sceneWith(CommandContext &context, const QList<HostOverview> &hosts)
{
    // The hosts may have taken a while to answer.
    const Instant now = context.workspace().clock().now();
    const Reply<Calendar> read =
        context.workspace().ledger().read(Interval::from(now - BookingRules::lookback(context.lab())));
    return read.andThen(&context, [=](const Calendar &calendar) { return Result<Scene>({calendar, hosts, now}); });
}

Reply<Scene> surveyScene(CommandContext &context, const QStringList &names, Depth depth)
{
    // Without a login there is no scene, so the hosts need not be waited for.
    hive::Server *server = context.workspace().tensorHive();
    const Reply<hive::Identity> loggedIn = server ? server->account().identity() : hive::Identity();
    return loggedIn
        .andThen(&context,
                 [&context, names, depth](const hive::Identity &) { return overviewsOf(context, names, depth); })
        .andThen(&context, std::bind_front(sceneWith, std::ref(context)));
}

void addCardOptions(CLI::App *command, HostArguments &options)
{
    addText(command, "--memory", "24G", options.memory, Tr::tr("Only GPUs with this much memory"));
    notEmpty(addText(command, "--model", "TEXT", options.model, Tr::tr("Only GPUs with this in their name")));
    notEmpty(
        addText(command, "--cuda", "VERSION", options.cuda, Tr::tr("Only hosts with this toolkit or driver version")));
}

} // namespace gpudesk
