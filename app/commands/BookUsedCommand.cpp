#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/HostSurvey.h"
#include "core/watch/UnbookedWork.h"

namespace gpudesk {
namespace {

struct BookUsedOptions
{
    QStringList hosts;
    TimeOptions times;
    QString title;
    bool isDryRun = false;
};

Result<Batch> proposeForOwnWork(const CommandContext &context, const BookUsedOptions &options, const Scene &scene)
{
    Batch batch{{}, Batch::Policy::ThoseThatPass, options.isDryRun};
    QStringList unseen;
    for (const HostOverview &host : scene.hosts) {
        const UnbookedWork work = UnbookedWork::on(host, scene.calendar.caller);
        Booking booking = work.proposal(context.lab(), scene.calendar, scene.now);
        const Result<Interval> interval = applyTimes(context, options.times, booking.interval);
        if (!interval)
            return interval.error();
        booking.interval = *interval;
        booking.title = options.title;
        if (!work.gpuSlots.isEmpty())
            batch.changes.append({Change::Action::Book, booking});
        // Each is asked for alone, so that its refusal names the holder, and stops no other card.
        for (const GpuStatus &card : work.taken) {
            booking.gpuSlots = {card.record.slot};
            batch.changes.append({Change::Action::Book, booking});
        }
        if (host.snapshot.state != HostState::Ok)
            unseen << host.host.name;
    }
    if (!unseen.isEmpty())
        Console::note(Tr::tr("There is no reading from: %1.").arg(unseen.join(", ")));
    return batch;
}

Report describeOwnWork(const BatchOutcome &outcome, const GpuTable &gpus, const QTimeZone &zone)
{
    QList<Booking> booked;
    QJsonArray refused;
    for (const Verdict &verdict : outcome.verdicts) {
        if (!verdict.refusal) {
            booked << verdict.booking;
            continue;
        }
        QJsonObject object = verdict.booking.toJson(gpus);
        object["error"] = QJsonObject{{"code", verdict.refusal->code}, {"message", verdict.refusal->message}};
        refused << object;
        if (refused.size() > 1) // The first is the command's failure.
            Console::note(verdict.refusal->message);
    }
    Report report{{{"bookings", bookingsToJson(booked, gpus)}, {"refused", refused}}, {}, outcome.firstRefusal()};
    if (outcome.verdicts.isEmpty())
        report.text = Tr::tr("No process of yours is seen on a GPU that you have not booked.");
    else if (!booked.isEmpty())
        report.text = (outcome.isWritten ? Tr::tr("Booked:") : Tr::tr("Would be booked:")) + '\n'
                      + describeBookings(booked, gpus, zone);
    return report;
}

Reply<Report> bookOwnWork(CommandContext &context, const BookUsedOptions &options)
{
    return surveyScene(context, options.hosts).andThen(&context, [&](const Scene &scene) -> Reply<Report> {
        const Result<Batch> batch = proposeForOwnWork(context, options, scene);
        if (!batch)
            return batch.error();
        Ledger &ledger = context.workspace().ledger();
        return ledger.apply(*batch).andThen(&context, [&, gpus = scene.calendar.gpus](const BatchOutcome &outcome) {
            if (outcome.isWritten && std::ranges::any_of(outcome.verdicts, &Verdict::changesSomething))
                Console::note(ledger.caveat());
            return Result<Report>(describeOwnWork(outcome, gpus, context.lab().timeZone));
        });
    });
}

} // namespace

void declareBookUsedCommand(Grammar &grammar)
{
    const auto [book, options] =
        grammar.declare("book-used", bookOwnWork, Tr::tr("Book the GPUs that your processes already run on"));
    addTexts(book, "HOST", "", options.hosts, Tr::tr("Default: all"));
    addText(book, "--for", "DURATION", options.times.duration,
            Tr::tr("The length; default: 2h, or what the rules allow"))
        ->excludes(addText(book, "--until", "TIME", options.times.until, Tr::tr("The end")));
    addText(book, "--title", "TEXT", options.title, Tr::tr("What it is for"));
    addFlag(book, "--dry-run", options.isDryRun, Tr::tr("Only show what would be booked"));
}

} // namespace gpudesk
