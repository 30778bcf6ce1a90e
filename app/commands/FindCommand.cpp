#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/HostSurvey.h"
#include "app/commands/SlotText.h"
#include "core/base/Json.h"
#include "core/compare/FinishRace.h"

namespace gpudesk {
namespace {

struct FindOptions
{
    int count = 1;
    TimeOptions times;
    HostArguments cards;
    QString user;
    QString workload;
    QString reference;
    QString title;
    bool books = false;
};

Result<SlotQuery> readSlotQuery(const CommandContext &context, const FindOptions &options)
{
    const Result<Interval> first = applyTimes(context, options.times, {context.now(), context.now()});
    if (!first)
        return first.error();
    if (first->length() <= 0s)
        return Error::badArguments(Tr::tr("--for must be longer than nothing."));
    const Result<HostQuery> cards = readQuery(options.cards);
    if (!cards)
        return cards.error();
    return SlotQuery{options.count, first->length(), first->start, *cards};
}

/// Somebody with no booking is not in the calendar, which would judge them without their groups' roles.
Reply<Scene> introduceUser(CommandContext &context, const QString &user, const Scene &scene)
{
    if (user.isEmpty())
        return scene;
    return context.workspace().ledger().person(user).andThen(&context, [user, scene](const Person &person) {
        Scene whole = scene;
        whole.calendar.holders.insert(user, person);
        return Result<Scene>(whole);
    });
}

Reply<FinishRace> prepareRace(CommandContext &context, const FindOptions &options, const GpuTable &gpus)
{
    return context.workspace().runs().loadAll().andThen(&context, [&, gpus](const QList<BenchRun> &runs) {
        const Result<QList<Ranking>> named = rankingsNamed(rankGpus(runs, context.lab(), gpus), options.workload);
        return named ? FinishRace::against(named->first(), options.reference) : named.error();
    });
}

Reply<Report> bookBestOffer(CommandContext &context, const FindOptions &options, const SlotOffers &found)
{
    Slot slot = found.offers[found.best()];
    slot.booking.title = options.title;
    const Reply<Report> booked = reportOn(context, context.workspace().ledger().book(slot.booking), Tr::tr("Booked:"));
    return booked.andThen(&context, [&context, slot](Report report) -> Result<Report> {
        Console::note(slot.remarks());
        Console::note(context.workspace().ledger().caveat());
        report.json["slots"] = QJsonArray{slot.toJson()};
        return report;
    });
}

/// That nothing is free is an answer, unless something was to be booked or the question was not the caller's to ask.
Reply<Report> concludeSearch(CommandContext &context, const FindOptions &options, const SlotOffers &found)
{
    const std::optional<Error> &obstacle = found.obstacle;
    if (obstacle && (options.books || obstacle->code == "forbidden" || obstacle->kind == Error::Kind::BadInput))
        return *obstacle;
    if (options.books)
        return bookBestOffer(context, options, found);
    const QJsonValue reason =
        obstacle ? QJsonObject{{"code", obstacle->code}, {"message", obstacle->message}} : QJsonValue();
    return Report{{{"slots", json::array(found.offers, &Slot::toJson)}, {"reason", reason}},
                  describeOffers(found, context.lab().timeZone, options.user)};
}

Reply<Report> findFreeSlots(CommandContext &context, const FindOptions &options)
{
    const Result<SlotQuery> query = readSlotQuery(context, options);
    if (!query)
        return query.error();
    const auto searchIn = [&context, &options](const Scene &scene) {
        return SlotSearch(context.lab(), scene.calendar, scene.hosts, scene.now, options.user);
    };
    const auto search = [&context, &options, query, searchIn](const Scene &scene) -> Reply<SlotOffers> {
        if (options.workload.isEmpty())
            return searchIn(scene).find(*query);
        return prepareRace(context, options, scene.calendar.gpus).andThen(&context, [=](const FinishRace &race) {
            Console::note(race.describe(query->length));
            return Result<SlotOffers>(race.run(searchIn(scene), *query));
        });
    };
    return surveyScene(context, {}, query->cards.cuda.isEmpty() ? Depth::Readings : Depth::WithFacts)
        .andThen(&context, std::bind_front(introduceUser, std::ref(context), options.user))
        .andThen(&context, search)
        .andThen(&context, [&](const SlotOffers &found) { return concludeSearch(context, options, found); });
}

} // namespace

void declareFindCommand(Grammar &grammar)
{
    const auto [find, options] =
        grammar.declare("find", findFreeSlots, Tr::tr("The earliest slots that your rules allow"));
    addNumber(find, "--count", options.count, Tr::tr("How many GPUs, on one host; default: 1"))
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
        ->type_name("N");
    addText(find, "--for", "DURATION", options.times.duration, Tr::tr("The length"))->required();
    addText(find, "--from", "TIME", options.times.from, Tr::tr("The earliest start; default: now"));
    addCardOptions(find, options.cards);
    notEmpty(addText(find, "--user", "NAME", options.user, Tr::tr("For somebody else, under their limits")));
    CLI::Option *workload = notEmpty(addText(find, "--workload", "NAME", options.workload,
                                             Tr::tr("Fit each slot to its cards' speed at this, as `rank` has it")));
    notEmpty(addText(find, "--on", "CARD", options.reference,
                     Tr::tr("The model, or HOST:INDEX, on which the work takes --for; default: the fastest")))
        ->needs(workload);
    CLI::Option *book =
        addFlag(find, "--book", options.books, Tr::tr("Book the first, or the one that finishes first"));
    addText(find, "--title", "TEXT", options.title, Tr::tr("What it is for"))->needs(book);
}

} // namespace gpudesk
