#include "app/commands/BookingTerms.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/booking/Scheduled.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString tableNote(const Booking &booking)
{
    QStringList parts;
    if (booking.kind != Booking::Kind::Personal)
        parts << (booking.kind == Booking::Kind::Class ? Tr::tr("class") : Tr::tr("maintenance"));
    if (!booking.series.isEmpty())
        parts << Tr::tr("series");
    if (!booking.coHolders.isEmpty())
        parts << Tr::tr("with %1").arg(booking.coHolders.join(", "));
    return joinDotted(parts);
}

} // namespace

CLI::Option *addTimeOptions(CLI::App *command, TimeOptions &times)
{
    CLI::Option *from = addText(command, "--from", "TIME", times.from, Tr::tr("The start"));
    addText(command, "--for", "DURATION", times.duration, Tr::tr("The length"))
        ->excludes(addText(command, "--until", "TIME", times.until, Tr::tr("The end")));
    return from;
}

Result<Interval> periodOf(const CommandContext &context, const TimeOptions &times, Instant usualStart)
{
    const Result<Instant> from = times.from ? context.instant(*times.from) : usualStart;
    const Result<Instant> until = times.until ? context.instant(*times.until) : Instant::max();
    if (!from || !until)
        return (from ? until : from).error();
    if (*until <= *from)
        return Error::badArguments(Tr::tr("--until must be later than --from, which is now unless you give it."));
    return Interval{*from, *until};
}

Reply<GpuTable> readGpuTable(CommandContext &context)
{
    const Reply<Calendar> calendar = context.workspace().ledger().read({context.now(), context.now()});
    return calendar.andThen(&context, [](const Calendar &read) -> Result<GpuTable> { return read.gpus; });
}

bool isSureOf(const GpuTable &gpus, const QString &host, const QList<int> &indexes)
{
    return gpus.slotsOf(host, indexes) && std::ranges::none_of(gpus.of(host), &GpuRecord::missing);
}

Reply<QList<int>> findSlots(CommandContext &context, const QString &host, const QList<int> &indexes)
{
    const auto lookUpAgain = [&context, host, indexes](const QList<HostSnapshot> &snapshots) {
        return readGpuTable(context).andThen(&context, [=](const GpuTable &gpus) -> Result<QList<int>> {
            const HostSnapshot &snapshot = snapshots.first();
            if (snapshot.state == HostState::Ok || !gpus.of(host).isEmpty())
                return gpus.slotsOf(host, indexes);
            return Error{snapshot.error().code, gpus.slotsOf(host, indexes).error().message + ' ' + snapshot.problem};
        });
    };
    const Reply<GpuTable> table =
        context.meetClusters().andThen(&context, [&context](Done) { return readGpuTable(context); });
    return table.andThen(&context, [=, &context](const GpuTable &gpus) -> Reply<QList<int>> {
        if (const Result<LabHost> known = context.lab().requireHost(host); !known)
            return known.error();
        if (const Ruling refusal = checkUnscheduled(context.lab(), {{}, 0, {}, host, {}, {}, {}}))
            return refusal->toError();
        if (isSureOf(gpus, host, indexes))
            return gpus.slotsOf(host, indexes);
        return context.survey({host}).andThen(&context, lookUpAgain);
    });
}

Result<Interval> applyTimes(const CommandContext &context, const TimeOptions &times, const Interval &interval)
{
    const Result<Instant> start = times.from ? context.instant(*times.from) : interval.start;
    if (!start)
        return start.error();
    if (times.until) {
        const Result<Instant> end = context.instant(*times.until);
        return end ? Result<Interval>({*start, *end}) : end.error();
    }
    const Result<Seconds> length = times.duration ? parseDuration(*times.duration) : interval.length();
    return length ? Result<Interval>({*start, *start + *length}) : length.error();
}

QString describeBookings(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone)
{
    if (bookings.isEmpty())
        return Tr::tr("No bookings.");
    QList<QStringList> rows{Tr::tr(" ID|USER|HOST|CARDS|FROM|UNTIL|TITLE|NOTE").split('|')};
    for (const Booking &booking : bookings) {
        rows.append({booking.id, booking.user, booking.host, gpus.describe(booking.host, booking.gpuSlots),
                     formatDateAndTime(booking.interval.start, zone), formatDateAndTime(booking.interval.end, zone),
                     booking.title, tableNote(booking)});
    }
    if (std::all_of(rows.begin() + 1, rows.end(), [](const QStringList &row) { return row.last().isEmpty(); }))
        rows.first().last().clear();
    return formatTable(rows) + '\n' + Tr::tr("Times are in %1.").arg(zone.id());
}

QJsonArray bookingsToJson(const QList<Booking> &bookings, const GpuTable &gpus)
{
    return json::array(bookings, [&gpus](const Booking &booking) { return booking.toJson(gpus); });
}

Reply<Report> reportOn(CommandContext &context, const Reply<Booking> &outcome, const QString &heading)
{
    return outcome.andThen(&context, [&context, heading](const Booking &booking) {
        return readGpuTable(context).andThen(&context, [=, &context](const GpuTable &gpus) -> Result<Report> {
            return Report{{{"booking", booking.toJson(gpus)}},
                          heading + '\n' + describeBookings({booking}, gpus, context.lab().timeZone)};
        });
    });
}

} // namespace gpudesk
