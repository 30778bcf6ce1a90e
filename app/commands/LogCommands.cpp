#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "core/base/Json.h"
#include "core/booking/LogText.h"

namespace gpudesk {
namespace {

struct LogOptions
{
    LogQuery query{.limit = usualLogLimit};
    TimeOptions times;
};

QString tabulateLog(const QList<LogLine> &lines, const QTimeZone &zone)
{
    if (lines.isEmpty())
        return Tr::tr("No changes.");
    QList<QStringList> rows{Tr::tr("WHEN|WHO| ID|HOLDER|WHAT").split('|')};
    for (const LogLine &line : lines)
        rows.append({formatDateAndTime(line.at, zone), line.actor, line.ids, line.holder, line.what});
    return formatTable(rows) + '\n' + Tr::tr("Times are in %1.").arg(zone.id());
}

Reply<Report> reportOnLog(CommandContext &context, const LogQuery &query)
{
    return context.workspace().ledger().log(query).andThen(&context, [&context, query](const QList<LogEntry> &entries) {
        if (entries.size() == query.limit)
            Console::note(Tr::tr("These are the latest %L1 entries. --limit shows more.").arg(query.limit));
        return readGpuTable(context).andThen(&context, [&context, entries](const GpuTable &gpus) -> Result<Report> {
            const QTimeZone &zone = context.lab().timeZone;
            const auto toJson = [&](const LogEntry &entry) { return logEntryToJson(entry, gpus, zone); };
            return Report{{{"entries", json::array(entries, toJson)}},
                          tabulateLog(describeLog(entries, gpus, zone), zone)};
        });
    });
}

Reply<Report> showLog(CommandContext &context, const LogOptions &options)
{
    LogQuery query = options.query;
    if (query.limit < 1)
        return Error::badArguments(Tr::tr("--limit must be at least 1."));
    const Result<Interval> period = periodOf(context, options.times, Instant::min());
    if (!period)
        return period.error();
    query.period = *period;

    // A host may have left the lab since, so an unknown one is no error.
    if (const Result<LabHost> host = context.lab().requireHost(query.host); !query.host.isEmpty() && !host)
        Console::note(host.error().message);
    if (query.bookingId.isEmpty())
        return reportOnLog(context, query);
    return context.workspace().ledger().find(query.bookingId).andThen(&context, [&context, query](const Booking &) {
        return reportOnLog(context, query);
    });
}

} // namespace

void declareLogCommands(Grammar &grammar)
{
    const auto [app, options] = grammar.declare("log", showLog, "Show who changed which booking, newest first");
    notEmpty(addText(app, "ID", "", options.query.bookingId, "Only this booking's history"));
    notEmpty(addText(app, "--user", "NAME", options.query.user, "Only changes by them, or to their bookings"));
    notEmpty(addText(app, "--host", "HOST", options.query.host, "Only bookings that are on this host"));
    addText(app, "--from", "TIME", options.times.from, "Only changes made since");
    addText(app, "--until", "TIME", options.times.until, "Only changes made before");
    app->add_option("--limit", options.query.limit, "At most so many entries")->capture_default_str();
}

} // namespace gpudesk
