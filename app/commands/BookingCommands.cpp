#include "app/commands/Commands.h"

#include "app/commands/LeavingCommand.h"
#include "app/commands/SeriesTerms.h"
#include "core/base/Text.h"
#include "core/booking/Schedule.h"
#include "core/booking/Scheduled.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

/// Of `move`, `release` and `cancel`.
struct AmendOptions
{
    QString id;
    std::optional<int> revision;
    Scope scope = Scope::Booking;
    bool isDryRun = false;
    bool skipsChecklist = false; ///< Of `release`. The rest are of `move`.
    std::optional<QString> host;
    std::optional<QString> gpus;
    TimeOptions times;
    PurposeOptions purpose;

    bool isPlain() const { return scope == Scope::Booking && !isDryRun; }
};

/// The booking that was named, at the revision that the caller believes it to have, and all that has not ended.
struct Subject
{
    Booking booking;
    Calendar calendar;
};

Reply<Subject> findSubject(CommandContext &context, const AmendOptions &options)
{
    Ledger &ledger = context.workspace().ledger();
    const Reply<> known = isScheduledId(options.id) ? context.meetClusters() : Done();
    const Reply<Booking> found = known.andThen(&context, [&](Done) { return ledger.find(options.id); });
    return found.andThen(&context, [&](Booking booking) {
        booking.revision = options.revision.value_or(booking.revision);
        if (options.scope == Scope::Booking && !booking.series.isEmpty())
            Console::note(Tr::tr("This is one booking of a series. --occurrence or --series means more of it."));
        return ledger.read(Interval::from(context.now())).andThen(&context, [booking](const Calendar &calendar) {
            return Result<Subject>({booking, calendar});
        });
    });
}

Reply<Booking> placedOn(CommandContext &context, Booking booking, const QString &host,
                        const Result<QList<int>> &indexes)
{
    if (!indexes)
        return indexes.error();
    booking.host = host;
    return findSlots(context, host, *indexes).andThen(&context, [booking](const QList<int> &gpuSlots) {
        Booking placed = booking;
        placed.gpuSlots = gpuSlots;
        return Result<Booking>(placed);
    });
}

/// The booking as the options change it. Where they name no GPUs, it keeps its indexes.
Reply<Booking> applyOptions(CommandContext &context, const AmendOptions &options, const Subject &subject)
{
    const Booking &before = subject.booking;
    const Result<Interval> interval = applyTimes(context, options.times, before.interval);
    Result<Booking> after = interval ? applyPurpose(options.purpose, before) : interval.error();
    if (!after)
        return after;
    after->interval = *interval;
    const QString host = options.host.value_or(before.host);
    if (!options.gpus && host == before.host)
        return after;
    const QList<int> sameIndexes = subject.calendar.gpus.indexesOf(before.host, before.gpuSlots);
    return placedOn(context, *after, host, options.gpus ? parseGpuIndexes(*options.gpus) : sameIndexes);
}

Reply<Report> carryOut(CommandContext &context, const AmendOptions &options, Batch batch, const QString &heading)
{
    if (options.isPlain())
        return reportOn(context, context.workspace().ledger().applyOne(batch.changes.first()), heading);
    batch.isDryRun = options.isDryRun;
    return reportOnBatch(context, batch, heading);
}

Reply<Report> bookGpus(CommandContext &context, const PlanOptions &options)
{
    const Result<Booking> terms = readTerms(context, options, Booking::Kind::Personal);
    if (!terms)
        return terms.error();
    const Reply<Booking> placed = placedOn(context, *terms, options.where.first(), parseGpuIndexes(*options.gpus));
    return placed.andThen(&context, [&context, &options](const Booking &wanted) {
        if (!options.isPlain())
            return carryOutPlan(context, options, wanted, {{wanted.host, wanted.gpuSlots}});
        const Reply<Booking> booked = context.workspace().ledger().book(wanted);
        booked.then(&context, [&context](const Result<Booking> &result) {
            if (result)
                Console::note(context.workspace().ledger().caveat());
        });
        return reportOn(context, booked, Tr::tr("Booked:"));
    });
}

Reply<Report> moveBooking(CommandContext &context, const AmendOptions &options)
{
    if (!(options.host || options.gpus || options.times.from || options.times.hasEnd()) && options.purpose.isEmpty()) {
        return Error::badArguments(
            Tr::tr("Say what to change: --host, --gpus, --from, --for, --until, --title, --co-holders or --students."));
    }
    return findSubject(context, options).andThen(&context, [&](const Subject &subject) {
        return applyOptions(context, options, subject).andThen(&context, [&, subject](const Booking &after) {
            const Batch batch = changeWithin(options.scope, subject.booking, after, subject.calendar, context.now(),
                                             context.lab().timeZone);
            // Maintenance that moves hits other bookings, which only the longer report lists.
            if (after.kind == Booking::Kind::Maintenance && options.isPlain())
                return reportOnBatch(context, batch, Tr::tr("Changed:"));
            return carryOut(context, options, batch, Tr::tr("Changed:"));
        });
    });
}

/// Of a series, releasing is for the bookings that are under way, and cancelling for those to come.
Batch givingUpOnly(Change::Action action, const Subject &subject, Scope scope, Instant now)
{
    Batch batch = giveUpWithin(scope, subject.booking, subject.calendar, now);
    batch.changes.removeIf([action](const Change &change) { return change.action != action; });
    if (batch.changes.isEmpty())
        batch.changes.append({action, subject.booking}); // The rules will say why not.
    return batch;
}

Reply<Report> releaseBooking(CommandContext &context, const AmendOptions &options)
{
    return findSubject(context, options).andThen(&context, [&](const Subject &subject) {
        const Batch batch = givingUpOnly(Change::Action::Release, subject, options.scope, context.now());
        if (!options.isPlain() || options.skipsChecklist)
            return carryOut(context, options, batch, Tr::tr("Released:"));
        const Reply<Booking> released = context.workspace().ledger().release(subject.booking);
        return withLeavingList(context, released, reportOn(context, released, Tr::tr("Released:")));
    });
}

Reply<Report> cancelBooking(CommandContext &context, const AmendOptions &options)
{
    return findSubject(context, options).andThen(&context, [&](const Subject &subject) {
        const Batch batch = givingUpOnly(Change::Action::Cancel, subject, options.scope, context.now());
        return carryOut(context, options, batch, Tr::tr("Cancelled:"));
    });
}

/// `around` covers the whole of each booking, so that maintenance outside the period that was asked for shows too.
Report reportOnList(const QList<Booking> &bookings, const Calendar &around, Instant now, const QTimeZone &zone)
{
    QJsonObject hitBy;
    QStringList lines{describeBookings(bookings, around.gpus, zone)};
    for (const Booking &booking : bookings) {
        QJsonArray ids;
        for (const Booking &window : maintenanceOver(booking, around, now)) {
            ids << window.id;
            lines << Tr::tr("Maintenance hits booking %1 of %2: %3.")
                         .arg(booking.id, booking.user, joinDotted({window.describe(around.gpus, zone), window.title}));
        }
        if (!ids.isEmpty())
            hitBy.insert(booking.id, ids);
    }
    if (around.outdatedSince)
        lines << around.ageWarning(zone, now);
    return {{{"bookings", bookingsToJson(bookings, around.gpus)},
             {"hit_by_maintenance", hitBy},
             {"outdated_since", around.outdatedSince ? formatIso(*around.outdatedSince) : QJsonValue()}},
            lines.join('\n')};
}

/// It still fails, so that no script takes an old list for the present one.
Result<Report> reportOnOldList(CommandContext &context, const Interval &period, const Error &cause)
{
    const std::optional<Calendar> old = context.workspace().ledger().lastKnown(period);
    if (!old)
        return cause;
    Report report = reportOnList(old->bookings.all(), *old, context.now(), context.lab().timeZone);
    report.failure = cause;
    return report;
}

Reply<Report> listBookings(CommandContext &context, const TimeOptions &times)
{
    const Result<Interval> period = periodOf(context, times, context.now());
    if (!period)
        return period.error();

    Ledger &ledger = context.workspace().ledger();
    const Reply<Calendar> read =
        context.meetClusters().andThen(&context, [&, period](Done) { return ledger.read(*period); });
    const Reply<Report> listed = read.andThen(&context, [&, period](const Calendar &calendar) {
        Interval reach = *period;
        for (const Booking &booking : calendar.bookings)
            reach = {std::min(reach.start, booking.interval.start), std::max(reach.end, booking.interval.end)};
        const Reply<Calendar> wider = reach == *period ? calendar : ledger.read(reach);
        return wider.andThen(&context, [&context, calendar](const Calendar &around) -> Result<Report> {
            return reportOnList(calendar.bookings.all(), around, context.now(), context.lab().timeZone);
        });
    });
    return listed.andAlways(&context, [&context, period](const Result<Report> &report) -> Result<Report> {
        return report ? report : reportOnOldList(context, *period, report.error());
    });
}

Grammar::Declaration<AmendOptions> addAmendingCommand(Grammar &grammar, const char *name,
                                                      Reply<Report> (*run)(CommandContext &, const AmendOptions &),
                                                      const QString &help)
{
    const auto command = grammar.declare(name, run, help);
    AmendOptions &options = command.options;
    addText(command.app, "ID", "", options.id, Tr::tr("As `bookings` shows it"))->required();
    addNumber(command.app, "--revision", options.revision,
              Tr::tr("Refuse if the booking has changed since this revision"));
    const auto addScope = [&](const char *flag, Scope scope, const QString &meaning) {
        return command.app->add_flag_callback(
            flag, [&options, scope] { options.scope = scope; }, meaning.toStdString());
    };
    addScope("--occurrence", Scope::Occurrence, Tr::tr("Also the other hosts of its series on that date"))
        ->excludes(addScope("--series", Scope::Series, Tr::tr("All of its series that has not ended")));
    addFlag(command.app, "--dry-run", options.isDryRun, Tr::tr("Only show what would happen"));
    return command;
}

} // namespace

void declareBookingCommands(Grammar &grammar)
{
    const auto book = grammar.declare("book", bookGpus, Tr::tr("Book GPUs of a host"));
    addOperand(book.app, "HOST", book.options.where, Tr::tr("As the lab file names it"))->required();
    addText(book.app, "--gpus", "0,1", book.options.gpus, Tr::tr("GPU indexes"))->required();
    addPlanOptions(book.app, book.options);
    notEmpty(
        addText(book.app, "--user", "NAME", book.options.user, Tr::tr("Book for somebody else, under their limits")));

    const auto move = addAmendingCommand(grammar, "move", moveBooking, Tr::tr("Change a booking"));
    addText(move.app, "--host", "HOST", move.options.host, Tr::tr("Another host"));
    addText(move.app, "--gpus", "0,1", move.options.gpus, Tr::tr("GPU indexes"));
    addTimeOptions(move.app, move.options.times);
    addPurposeOptions(move.app, move.options.purpose);
    addStudentOptions(move.app, move.options.purpose);
    const auto release = addAmendingCommand(grammar, "release", releaseBooking, Tr::tr("End a running booking now"));
    addFlag(release.app, "--no-checklist", release.options.skipsChecklist,
            Tr::tr("Do not ask the host what you have left there"));
    addAmendingCommand(grammar, "cancel", cancelBooking, Tr::tr("Withdraw a booking before its start"));

    const auto list = grammar.declare("bookings", listBookings, Tr::tr("List bookings"));
    addText(list.app, "--from", "TIME", list.options.from, Tr::tr("Default: now"));
    addText(list.app, "--until", "TIME", list.options.until, Tr::tr("Default: for ever"));
}

} // namespace gpudesk
