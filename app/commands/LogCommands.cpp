#include "app/commands/Commands.h"

#include "app/commands/ExportOptions.h"
#include "app/commands/HistoryOptions.h"
#include "core/base/Json.h"
#include "core/booking/LogText.h"

namespace gpudesk {
namespace {

struct LogOptions : HistoryOptions
{
    LogQuery query{.limit = usualLogLimit};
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

Reply<Report> reportOnLog(CommandContext &context, const LogQuery &query, const QStringList &exports)
{
    return context.workspace().ledger().log(query).andThen(&context, [&, query](const QList<LogEntry> &entries) {
        noteIfCutShort(entries.size(), query.limit);
        return readGpuTable(context).andThen(&context, [&, entries](const GpuTable &gpus) -> Result<Report> {
            const QTimeZone &zone = context.lab().timeZone;
            const auto toJson = [&](const LogEntry &entry) { return logEntryToJson(entry, gpus, zone); };
            const Report report{{{"entries", json::array(entries, toJson)}},
                                tabulateLog(describeLog(entries, gpus, zone), zone)};
            return withCsvExports(report, exports, exports.isEmpty() ? QByteArray() : logCsv(entries, gpus, zone));
        });
    });
}

Reply<Report> showLog(CommandContext &context, const LogOptions &options)
{
    LogQuery query = options.query;
    if (query.limit < 1)
        return Error::badArguments(Tr::tr("--limit must be at least 1."));
    const Result<Interval> period = periodOf(context, options);
    if (!period)
        return period.error();
    query.period = *period;

    noteIfUnknownHost(context, query.host);
    if (query.bookingId.isEmpty())
        return reportOnLog(context, query, options.exports);
    return context.workspace().ledger().find(query.bookingId).andThen(&context, [&, query](const Booking &) {
        return reportOnLog(context, query, options.exports);
    });
}

} // namespace

void declareLogCommands(Grammar &grammar)
{
    const auto [app, options] = grammar.declare("log", showLog, Tr::tr("Show who changed which booking, newest first"));
    notEmpty(addText(app, "ID", "", options.query.bookingId, Tr::tr("Only this booking's history")));
    notEmpty(addText(app, "--user", "NAME", options.query.user, Tr::tr("Only changes by them, or to their bookings")));
    notEmpty(addText(app, "--host", "HOST", options.query.host, Tr::tr("Only bookings that are on this host")));
    addText(app, "--from", "TIME", options.times.from, Tr::tr("Only changes made since"));
    addText(app, "--until", "TIME", options.times.until, Tr::tr("Only changes made before"));
    addNumber(app, "--limit", options.query.limit, Tr::tr("At most so many entries"))->capture_default_str();
    addTexts(app, "--export", "FILE", options.exports, Tr::tr("Write them as .csv"));
}

} // namespace gpudesk
