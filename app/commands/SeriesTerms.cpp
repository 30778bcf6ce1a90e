#include "app/commands/SeriesTerms.h"

#include "core/base/Json.h"
#include "core/booking/LoginList.h"
#include "core/booking/Schedule.h"

namespace gpudesk {
namespace {

/// What a ledger has made of a batch.
struct Review
{
    Schedule schedule;
    GpuTable gpus;
    bool isDryRun = false;
    bool isWritten = false;
    QList<Schedule::Date> leftOut{};
};

Result<Weekly> readWeekly(const PlanOptions &options)
{
    if (options.step && !options.count && !options.lastDay)
        return Error::badArguments(Tr::tr("--every needs --weekly or --weekly-until."));
    const QDate lastDay = QDate::fromString(options.lastDay.value_or(QString()), Qt::ISODate);
    if (options.lastDay && !lastDay.isValid())
        return Error::badArguments(Tr::tr("\"%1\" is not a date such as 2027-06-14.").arg(*options.lastDay));
    return Weekly{options.count.value_or(1), lastDay, options.step.value_or(1)};
}

Reply<Review> applyAndReview(CommandContext &context, const Batch &batch)
{
    Ledger &ledger = context.workspace().ledger();
    return ledger.apply(batch).andThen(&context, [&, batch](const BatchOutcome &outcome) {
        const Reply<Calendar> read = ledger.read(Interval::from(context.now()));
        return read.andThen(&context, [=, &context](Calendar calendar) -> Result<Review> {
            const Change::Action action = batch.changes.first().action;
            if (action == Change::Action::Release || action == Change::Action::Cancel)
                calendar.bookings = {}; // What is given up hits nobody.
            return Review{Schedule::of(outcome.verdicts, calendar, context.lab().timeZone), calendar.gpus,
                          batch.isDryRun, outcome.isWritten};
        });
    });
}

/// Tries the batch, and then applies its dates that pass, unless there are none.
Reply<Review> applyWithoutClashes(CommandContext &context, Batch batch)
{
    const bool isDryRun = std::exchange(batch.isDryRun, true);
    return applyAndReview(context, batch).andThen(&context, [&context, isDryRun](Review trial) -> Reply<Review> {
        Batch rest = Batch::of(Change::Action::Book, trial.schedule.allowed());
        rest.isDryRun = trial.isDryRun = isDryRun;
        if (rest.changes.isEmpty())
            return trial;
        return applyAndReview(context, rest).andThen(&context, [trial](Review review) -> Result<Review> {
            review.leftOut = trial.schedule.clashes();
            return review;
        });
    });
}

QJsonObject reviewToJson(const Review &review)
{
    const auto clashToJson = [&review](const Schedule::Date &date) {
        return QJsonObject{{"start", formatIso(date.interval.start)},
                           {"end", formatIso(date.interval.end)},
                           {"error", QJsonObject{{"code", date.refusal->code}, {"message", date.refusal->message}}},
                           {"in_the_way", bookingsToJson(date.inTheWay, review.gpus)}};
    };
    const Schedule shown = review.isWritten || review.isDryRun ? review.schedule : Schedule();
    const QJsonArray bookings = bookingsToJson(shown.allowed(), review.gpus);
    return {{"written", review.isWritten},
            {"booking", bookings.isEmpty() ? QJsonValue() : bookings.first()},
            {"bookings", bookings},
            {"clashes", json::array(review.leftOut + review.schedule.clashes(), clashToJson)},
            {"hit", bookingsToJson(shown.hit(), review.gpus)}};
}

/// A row for each date, so that a semester in a room takes 15 lines and not 315.
QString tabulateDates(const Review &review, const QTimeZone &zone)
{
    QList<QStringList> rows{Tr::tr(" ID|FROM|UNTIL|WHERE").split('|')};
    for (const Schedule::Date &date : review.schedule.dates) {
        const Booking &first = date.bookings.first();
        const QString where = date.bookings.size() == 1
                                  ? first.host + ", " + review.gpus.describe(first.host, first.gpuSlots)
                                  : Extent::of(date.bookings).describe();
        if (!date.refusal)
            rows.append({first.id, formatDateAndTime(date.interval.start, zone),
                         formatDateAndTime(date.interval.end, zone), where});
    }
    return formatTable(rows) + '\n' + Tr::tr("Times are in %1.").arg(zone.id());
}

QString describeReview(const Review &review, const QString &heading, const QTimeZone &zone)
{
    const QList<Booking> allowed = review.schedule.allowed();
    if (allowed.isEmpty() || !(review.isWritten || review.isDryRun))
        return {};
    const QString opening = review.isDryRun ? Tr::tr("Nothing is written yet. Allowed:") : heading;
    QStringList lines{QString("%1 %2.").arg(opening, Extent::of(allowed).describe()), tabulateDates(review, zone)};
    for (const Schedule::Date &date : review.leftOut)
        lines << Tr::tr("Left out %1: %2").arg(formatInstant(date.interval.start, zone), date.refusal->message);
    if (const QList<Booking> hit = review.schedule.hit(); !hit.isEmpty())
        lines << Tr::tr("It hits these bookings, which stay:") << describeBookings(hit, review.gpus, zone);
    else if (allowed.first().kind == Booking::Kind::Maintenance && !allowed.first().cancelled)
        lines << Tr::tr("It hits no booking.");
    return lines.join('\n');
}

Reply<Report> reportOnReview(CommandContext &context, const Reply<Review> &reply, const QString &heading)
{
    return reply.andThen(&context, [&context, heading](const Review &review) -> Result<Report> {
        const QTimeZone &zone = context.lab().timeZone;
        return Report{reviewToJson(review), describeReview(review, heading, zone), review.schedule.refusal(zone)};
    });
}

} // namespace

void addPurposeOptions(CLI::App *command, PurposeOptions &purpose)
{
    addText(command, "--title", "TEXT", purpose.title, Tr::tr("What it is for"));
    addText(command, "--co-holders", "A,B", purpose.coHolders, Tr::tr("Who else may use and change it"));
}

void addStudentOptions(CLI::App *command, PurposeOptions &purpose)
{
    addText(command, "--students", "A,B", purpose.students, Tr::tr("A class's students: logins or e-mail addresses"))
        ->excludes(notEmpty(addText(command, "--students-file", "FILE", purpose.studentsFile,
                                    Tr::tr("The same from a list, or from a table with a column \"login\""))));
    addText(command, "--student-group", "GROUP", purpose.studentGroup,
            Tr::tr("A Unix group whose members are students"));
}

Result<Booking> applyPurpose(const PurposeOptions &purpose, Booking booking)
{
    if (purpose.students || purpose.studentsFile) {
        const Result<LoginList> list =
            purpose.students ? LoginList::parse(*purpose.students) : LoginList::read(*purpose.studentsFile);
        if (!list)
            return list.error();
        Console::note(Tr::tr("Students: %1.").arg(list->summary()));
        booking.students = list->logins;
    }
    if (purpose.coHolders)
        booking.coHolders = splitNames(*purpose.coHolders);
    booking.studentGroup = purpose.studentGroup.value_or(booking.studentGroup);
    booking.title = purpose.title.value_or(booking.title);
    return booking;
}

void addPlanOptions(CLI::App *command, PlanOptions &options)
{
    addTimeOptions(command, options.times)->required();
    addPurposeOptions(command, options.purpose);
    notEmpty(
        addNumber(command, "--weekly", options.count, Tr::tr("So many dates, a week apart, at the same local time")))
        ->excludes(addText(command, "--weekly-until", "DATE", options.lastDay,
                           Tr::tr("Weekly, up to and including that day")));
    notEmpty(addNumber(command, "--every", options.step, Tr::tr("So many weeks apart")));
    addFlag(command, "--skip-clashes", options.skipsClashes, Tr::tr("Leave out the dates that the rules refuse"));
    addFlag(command, "--dry-run", options.isDryRun, Tr::tr("Only show what would happen"));
}

Result<Booking> readTerms(const CommandContext &context, const PlanOptions &options, Booking::Kind kind)
{
    if (!options.times.hasEnd())
        return Error::badArguments(Tr::tr("Say how long, with --for or --until."));
    const Result<Interval> interval = applyTimes(context, options.times, {});
    if (!interval)
        return interval.error();
    Booking terms;
    terms.kind = kind;
    terms.user = options.user.value_or(QString());
    terms.interval = *interval;
    return applyPurpose(options.purpose, terms);
}

Reply<Report> carryOutPlan(CommandContext &context, const PlanOptions &options, const Booking &terms,
                           const QList<Place> &places)
{
    const Result<Weekly> weekly = readWeekly(options);
    Result<Batch> batch = weekly ? planBookings(terms, places, *weekly, context.lab().timeZone) : weekly.error();
    if (!batch)
        return batch.error();
    batch->isDryRun = options.isDryRun;
    const Reply<Review> review =
        options.skipsClashes ? applyWithoutClashes(context, *batch) : applyAndReview(context, *batch);
    review.then(&context, [&context](const Result<Review> &result) {
        if (result && result->isWritten)
            Console::note(context.workspace().ledger().caveat());
    });
    const bool isMaintenance = terms.kind == Booking::Kind::Maintenance;
    return reportOnReview(context, review, isMaintenance ? Tr::tr("Planned maintenance:") : Tr::tr("Booked:"));
}

Reply<Report> reportOnBatch(CommandContext &context, const Batch &batch, const QString &heading)
{
    return reportOnReview(context, applyAndReview(context, batch), heading);
}

} // namespace gpudesk
