#include "app/commands/Commands.h"

#include "app/commands/ExportOptions.h"
#include "app/commands/HistoryOptions.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/oversight/Oversight.h"
#include "core/protocol/Watch.h"
#include "ui/charts/UsageChart.h"

namespace gpudesk {
namespace {

struct IncidentOptions : HistoryOptions
{
    IncidentQuery query;
};

struct BanOptions
{
    QString user;
    QString reason;
    TimeOptions times;
};

struct BanListOptions
{
    bool showsAll = false;
    QStringList exports;
};

struct UsageOptions : ExportOptions
{
    QString by = "person";
    QString user;
    QString host;
    QString firstMonth;
    QString lastMonth;
};

template <typename Ask>
auto askOversight(CommandContext &context, Ask ask) -> std::invoke_result_t<Ask, Oversight &>
{
    Oversight *oversight = context.workspace().oversight();
    if (!oversight) {
        return Error{"no-server", Tr::tr("Incidents, bans and usage are kept by gpudesk-server, and this lab has none. "
                                         "Name one with --server, or under [bookings] in the lab file.")};
    }
    return ask(*oversight);
}

/// A list that the server has narrowed down must not pass for the whole lab's.
Reply<Report> withScopeNoted(CommandContext &context, const Report &report)
{
    const Reply<Calendar> calendar = context.workspace().ledger().read({context.now(), context.now()});
    return calendar.andThen(&context, [report](const Calendar &read) -> Result<Report> {
        if (!read.caller.admin)
            Console::note(
                Tr::tr("This is only what concerns %1. Administrators see everybody's.").arg(read.caller.name));
        return report;
    });
}

QString tableOr(const Table &table, const QString &ifEmpty)
{
    return table.rows.isEmpty() ? ifEmpty : tableText(table);
}

Reply<Report> showIncidents(CommandContext &context, const IncidentOptions &options)
{
    IncidentQuery query = options.query;
    if (query.limit < 1 || query.limit > protocol::mostIncidents)
        return Error::badArguments(Tr::tr("--limit must be from 1 to %1.").arg(protocol::mostIncidents));
    const Result<Interval> period = periodOf(context, options);
    if (!period)
        return period.error();
    query.period = *period;
    noteIfUnknownHost(context, query.host);

    const auto ask = [&query](Oversight &oversight) { return oversight.incidents(query); };
    return askOversight(context, ask).andThen(&context, [&](const QList<Incident> &found) {
        noteIfCutShort(found.size(), options.query.limit);
        const Report report{{{"incidents", json::array(found, incidentToJson)}},
                            tableOr(incidentTable(found, context.lab().timeZone), Tr::tr("No incidents."))};
        return withScopeNoted(context, withCsvExports(report, options.exports, incidentCsv(found)));
    });
}

Reply<Report> showBans(CommandContext &context, const BanListOptions &options)
{
    if (const Result<> checked = checkExportPaths(options.exports, {"csv"}); !checked)
        return checked.error();
    return askOversight(context, std::mem_fn(&Oversight::bans)).andThen(&context, [&](QList<Ban> bans) {
        const Instant now = context.workspace().clock().now();
        bans.removeIf([&](const Ban &ban) { return !options.showsAll && ban.period.end <= now; });
        const Report report{{{"bans", json::array(bans, [now](const Ban &ban) { return banToJson(ban, now); })}},
                            tableOr(banTable(bans, now, context.lab().timeZone),
                                    options.showsAll ? Tr::tr("No bans.") : Tr::tr("No ban is in force."))};
        return withScopeNoted(context, withCsvExports(report, options.exports, banCsv(bans, now)));
    });
}

Reply<Report> imposeBan(CommandContext &context, const BanOptions &options)
{
    if (!options.times.hasEnd())
        return Error::badArguments(Tr::tr("Say when the ban ends, with --until or --for."));
    const Result<Interval> period = applyTimes(context, options.times, {context.now(), context.now()});
    if (!period)
        return period.error();
    const Ban wanted{options.user, options.reason, *period, localUserName()};
    const auto ask = [&wanted](Oversight &oversight) { return oversight.ban(wanted); };
    return askOversight(context, ask).andThen(&context, [&context](const Ban &ban) {
        const Report report{{{"ban", banToJson(ban, ban.period.start)}},
                            printable(ban.describe(context.lab().timeZone)) + '\n'
                                + Tr::tr("Their bookings and running programs are untouched.")};
        return context.workspace().ledger().person(ban.user).andAlways(
            &context, [report](const Result<Person> &banned) -> Result<Report> {
                if (banned && banned->groups.isEmpty()) // Each account has at least one.
                    Console::note(Tr::tr("The server knows no account %1. Check the spelling.").arg(banned->name));
                return report;
            });
    });
}

Reply<Report> liftBan(CommandContext &context, const BanOptions &options)
{
    const auto ask = [&options](Oversight &oversight) { return oversight.unban(options.user, localUserName()); };
    return askOversight(context, ask).andThen(&context, [](const Ban &ban) -> Result<Report> {
        return Report{{{"ban", banToJson(ban, ban.period.end)}}, Tr::tr("%1 is no longer banned.").arg(ban.user)};
    });
}

/// Null for an empty text.
Result<QDate> monthTyped(const QString &text)
{
    const QDate month = QDate::fromString(text.trimmed(), "yyyy-M");
    if (text.isEmpty() || month.year() >= 1970)
        return month;
    return Error::badArguments(Tr::tr("\"%1\" is not a month. Write one such as 2027-01.").arg(text));
}

Result<UsageQuery> usageQueryOf(const UsageOptions &options)
{
    const Result<QDate> first = monthTyped(options.firstMonth);
    const Result<QDate> last = monthTyped(options.lastMonth);
    if (!first || !last)
        return (first ? last : first).error();
    if (last->isValid() && *last < *first)
        return Error::badArguments(Tr::tr("--until must not be before --from."));
    return UsageQuery{options.user, options.host, *first, *last};
}

Reply<Report> showUsage(CommandContext &context, const UsageOptions &options)
{
    const Result<> checked = checkExportPaths(options.exports, {"csv", "png", "svg", "pdf"});
    const Result<ImageOptions> image = checked ? imageOptionsOf(options) : checked.error();
    const Result<UsageQuery> query = image ? usageQueryOf(options) : image.error();
    if (!query)
        return query.error();
    noteIfUnknownHost(context, options.host);

    const auto ask = [&query](Oversight &oversight) { return oversight.usage(*query); };
    return askOversight(context, ask).andThen(&context, [&context, &options, image](const QList<UsageRow> &rows) {
        const UsageReport usage(rows, UsageReport::byFromCode(options.by).value_or(UsageReport::By::Person));
        const Report report{{{"usage", usage.toJson()}},
                            rows.isEmpty() ? Tr::tr("Nothing was booked or used.") : tableText(usage.table())};
        const auto write = [&](const QString &path) {
            const QString subject = joinDotted({context.lab().name, options.user, options.host});
            return imageFormatOf(path) ? exportChart(usageChart(usage, subject), path, *image)
                                       : writeFile(path, usage.toCsv());
        };
        return withScopeNoted(context, withExports(report, options.exports, write));
    });
}

void declareIncidents(Grammar &grammar)
{
    const auto [app, options] =
        grammar.declare("incidents", showIncidents, Tr::tr("Show what the server's watch has seen"));
    addFlag(app, "--open", options.query.onlyOpen, Tr::tr("Only those that go on"));
    notEmpty(addText(app, "--user", "NAME", options.query.user, Tr::tr("Only theirs, and those on their GPUs")));
    notEmpty(addText(app, "--host", "HOST", options.query.host, Tr::tr("Only those on this host")));
    addText(app, "--from", "TIME", options.times.from, Tr::tr("Only those that were seen since"));
    addText(app, "--until", "TIME", options.times.until, Tr::tr("Only those that began before"));
    addNumber(app, "--limit", options.query.limit, Tr::tr("At most so many, the newest first"))->capture_default_str();
    addTexts(app, "--export", "FILE", options.exports, Tr::tr("Write them as .csv"));
}

void declareBans(Grammar &grammar)
{
    const auto ban =
        grammar.declare("ban", imposeBan, Tr::tr("Stop somebody from booking, and from benchmarks and jobs"));
    notEmpty(addText(ban.app, "USER", "", ban.options.user, Tr::tr("Their login name")))->required();
    addText(ban.app, "--reason", "TEXT", ban.options.reason, Tr::tr("What they are told"))->required();
    addText(ban.app, "--for", "DURATION", ban.options.times.duration, Tr::tr("The length"))
        ->excludes(addText(ban.app, "--until", "TIME", ban.options.times.until, Tr::tr("The end")));

    const auto unban = grammar.declare("unban", liftBan, Tr::tr("End somebody's ban now"));
    notEmpty(addText(unban.app, "USER", "", unban.options.user, Tr::tr("Their login name")))->required();

    const auto bans = grammar.declare("bans", showBans, Tr::tr("Show who is banned"));
    addFlag(bans.app, "--all", bans.options.showsAll, Tr::tr("Also the bans that are over"));
    addTexts(bans.app, "--export", "FILE", bans.options.exports, Tr::tr("Write them as .csv"));
}

void declareUsage(Grammar &grammar)
{
    const auto [app, options] = grammar.declare("usage", showUsage, Tr::tr("Show booked against used GPU-hours"));
    addText(app, "--by", "WHAT", options.by, Tr::tr("Sum by person, host, month or all. Default: person"))
        ->check(CLI::IsMember({"person", "host", "month", "all"}).description(""));
    notEmpty(addText(app, "--user", "NAME", options.user, Tr::tr("Only theirs")));
    notEmpty(addText(app, "--host", "HOST", options.host, Tr::tr("Only on this host")));
    notEmpty(addText(app, "--from", "MONTH", options.firstMonth, Tr::tr("The first month, such as 2027-01")));
    notEmpty(addText(app, "--until", "MONTH", options.lastMonth, Tr::tr("The last month, which is included")));
    grammar.addChartExport(app, options.exports, Tr::tr("Write a chart (.png, .svg, .pdf) or .csv; may be repeated"));
    addImageOptions(app, options);
}

} // namespace

void declareWatchCommands(Grammar &grammar)
{
    declareIncidents(grammar);
    declareBans(grammar);
    declareUsage(grammar);
}

} // namespace gpudesk
