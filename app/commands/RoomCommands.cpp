#include "app/commands/Commands.h"

#include "app/commands/SeriesTerms.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

/// The hosts whose cards the ledger does not know are asked for them first.
Reply<GpuTable> learnCards(CommandContext &context, const QStringList &hosts)
{
    return readGpuTable(context).andThen(&context, [&context, hosts](const GpuTable &gpus) -> Reply<GpuTable> {
        QStringList unknown = hosts;
        unknown.removeIf([&gpus](const QString &host) { return !gpus.presentSlots(host).isEmpty(); });
        if (unknown.isEmpty())
            return gpus;
        return context.survey(unknown).andThen(
            &context, [&context](const QList<HostSnapshot> &) { return readGpuTable(context); });
    });
}

/// Every present GPU of each host. One that has none cannot be booked by anybody else either.
Result<QList<Place>> wholeHosts(const QStringList &hosts, const GpuTable &gpus)
{
    QList<Place> places;
    QStringList bare;
    for (const QString &host : hosts) {
        if (const QList<int> present = gpus.presentSlots(host); present.isEmpty())
            bare << host;
        else
            places.append({host, present});
    }
    const QString problem = Tr::tr("No GPU is known on %1. `gpudesk status` may say why.").arg(bare.join(", "));
    if (places.isEmpty())
        return Error{"no-gpus", problem};
    if (!bare.isEmpty())
        Console::note(Tr::tr("%1 Going on with the other hosts.").arg(problem));
    return places;
}

Reply<QList<Place>> findPlaces(CommandContext &context, const PlanOptions &options)
{
    const Result<QStringList> hosts = hostsNamed(context.lab(), options.where);
    if (!hosts)
        return hosts.error();
    if (!options.gpus)
        return learnCards(context, *hosts).andThen(&context, std::bind_front(wholeHosts, *hosts));

    const Result<QList<int>> indexes = parseGpuIndexes(*options.gpus);
    if (!indexes)
        return indexes.error();
    QList<Reply<Place>> places;
    for (const QString &host : *hosts) {
        places << findSlots(context, host, *indexes).andThen(&context, [host](const QList<int> &gpuSlots) {
            return Result<Place>({host, gpuSlots});
        });
    }
    return whenAll(&context, places);
}

template <Booking::Kind kind>
Reply<Report> takeRoom(CommandContext &context, const PlanOptions &options)
{
    const Result<Booking> terms = readTerms(context, options, kind);
    if (!terms)
        return terms.error();
    if (const std::optional<Error> obstacle = context.workspace().ledger().capabilities().obstacleTo(*terms))
        return *obstacle;
    return findPlaces(context, options).andThen(&context, [&context, &options, terms](const QList<Place> &places) {
        return carryOutPlan(context, options, *terms, places);
    });
}

void addRoomOptions(CLI::App *command, PlanOptions &options)
{
    addTexts(command, "WHERE", "", options.where, Tr::tr("Groups such as \"Room 527\", hosts, or ranges of hosts"))
        ->required();
    addText(command, "--gpus", "0,1", options.gpus, Tr::tr("These GPUs of each host. Default: all"));
    addPlanOptions(command, options);
}

} // namespace

void declareRoomCommands(Grammar &grammar)
{
    const auto lesson = grammar.declare("class", takeRoom<Booking::Kind::Class>, Tr::tr("Book a room for students"));
    addRoomOptions(lesson.app, lesson.options);
    addStudentOptions(lesson.app, lesson.options.purpose);
    notEmpty(addText(lesson.app, "--user", "NAME", lesson.options.user, Tr::tr("Book for another lecturer")));

    const auto upkeep = grammar.declare("maintenance", takeRoom<Booking::Kind::Maintenance>,
                                        Tr::tr("Close GPUs for a time, and list whose bookings that hits"));
    addRoomOptions(upkeep.app, upkeep.options);
}

} // namespace gpudesk
