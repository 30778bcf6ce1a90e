#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/exchange/Export.h"
#include "core/exchange/HistoryImport.h"
#include "core/exchange/HostsConfig.h"
#include "core/exchange/ImportKind.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

struct ExchangeOptions
{
    QString path;
    TimeOptions times;
    QString user;
    QString host;
    QString gpus;
    QStringList standIns;
    bool isDryRun = false;
    bool wantsLabText = false;
};

Result<ImportDefaults> defaultsOf(const Lab &lab, const ExchangeOptions &options)
{
    if (!options.host.isEmpty() && !lab.host(options.host))
        return lab.requireHost(options.host).error();
    const Result<QList<int>> indexes = options.gpus.isEmpty() ? QList<int>() : parseGpuIndexes(options.gpus);
    if (!indexes)
        return indexes.error();
    return ImportDefaults{options.host, *indexes, options.user};
}

/// Then it is the arguments that are at fault, and not each row.
bool noneHasAPlace(const QList<ImportRow> &rows)
{
    const auto isReady = [](const ImportRow &row) { return !row.refusal && !row.needsPlace(); };
    return std::ranges::any_of(rows, &ImportRow::needsPlace) && std::ranges::none_of(rows, isReady);
}

/// Asks those hosts of the rows whose cards the ledger cannot vouch for.
Reply<QList<HostSnapshot>> learnCardsOf(CommandContext &context, const QList<ImportRow> &rows)
{
    return readGpuTable(context).andThen(&context, [&context, rows](const GpuTable &gpus) {
        QStringList hosts;
        for (const ImportRow &row : rows) {
            const QString &host = row.booking.host;
            if (!row.refusal && !hosts.contains(host) && context.lab().host(host)
                && !isSureOf(gpus, host, row.gpuIndexes))
                hosts << host;
        }
        return context.survey(hosts);
    });
}

QString describeImport(const ImportOutcome &outcome, const QTimeZone &zone)
{
    if (outcome.rows.isEmpty())
        return outcome.summary();
    QList<QStringList> table{Tr::tr(" LINE|USER|HOST|GPUS|FROM|UNTIL|TITLE|OUTCOME").split('|')};
    for (const ImportRow &row : outcome.rows)
        table << (ImportOutcome::cellsOf(row, zone) << outcome.describe(row));
    return formatTable(table) + '\n' + Tr::tr("Times are in %1.").arg(zone.id()) + '\n' + outcome.summary();
}

Report reportOnImport(const CommandContext &context, const ImportOutcome &outcome, std::optional<Instant> horizon)
{
    using Fate = ImportOutcome::Fate;
    if (outcome.batch.isWritten && outcome.count(Fate::Booked) > 0)
        Console::note(context.workspace().ledger().caveat());
    const auto rowsThatAre = [&outcome](Fate fate) {
        QJsonArray array;
        for (const ImportRow &row : outcome.rows) {
            if (ImportOutcome::fateOf(row) == fate)
                array << outcome.toJson(row);
        }
        return array;
    };
    return {{{"bookings", rowsThatAre(Fate::Booked)},
             {"existing", rowsThatAre(Fate::AlreadyThere)},
             {"refused", rowsThatAre(Fate::Refused)},
             {"dry_run", !outcome.batch.isWritten},
             {"horizon", horizon ? formatIso(*horizon) : QJsonValue()}},
            describeImport(outcome, context.lab().timeZone),
            outcome.refusal()};
}

Reply<Report> importBookings(CommandContext &context, const ExchangeOptions &options)
{
    const Lab &lab = context.lab();
    const Result<Interval> period = periodOf(context, options.times, Instant::min());
    if (!period)
        return period.error();
    const Result<ImportDefaults> defaults = defaultsOf(lab, options);
    if (!defaults)
        return defaults.error();
    const Result<BookingFile> file = BookingFile::read(options.path, {lab.timeZone, context.now(), *period});
    if (!file)
        return file.error();
    const QList<ImportRow> rows = defaults->appliedTo(file->rows, lab);
    if (noneHasAPlace(rows))
        return Error::badArguments(
            Tr::tr("%1 does not say which GPUs to book. Give --host and --gpus.").arg(options.path));
    Console::note(file->notes.join('\n'));

    Ledger &ledger = context.workspace().ledger();
    const ImportMode mode = options.isDryRun ? ImportMode::Preview : ImportMode::Write;
    return learnCardsOf(context, rows)
        .andThen(&context, [&, rows, mode](const QList<HostSnapshot> &) { return importRows(ledger, lab, rows, mode); })
        .andThen(&context, [&, file](const ImportOutcome &outcome) -> Result<Report> {
            return reportOnImport(context, outcome, file->horizon);
        });
}

Reply<Report> importHistory(CommandContext &context, const ExchangeOptions &options)
{
    const Result<Interval> period = periodOf(context, options.times, Instant::min());
    const Result<ForeignHistory> history = period ? ForeignHistory::readTensorHive(options.path) : period.error();
    if (!history)
        return history.error();
    HistoryImport request{*history, context.workspace().ledgerPath(), *period};
    for (const QString &text : options.standIns) {
        const Result<StandIn> standIn = StandIn::parse(text, context.lab());
        if (!standIn)
            return standIn.error();
        request.standIns << *standIn;
    }
    Console::note(history->notes.join('\n'));

    const ImportMode mode = options.isDryRun ? ImportMode::Preview : ImportMode::Write;
    const auto moveIn = [&context, request, mode](const QList<HostSnapshot> &) -> Result<Report> {
        const Result<ImportOutcome> outcome = request.run(context.lab(), context.workspace().clock(), mode);
        return outcome ? Result<Report>(reportOnImport(context, *outcome, {})) : outcome.error();
    };
    return context.survey(request.hostsToAsk(context.lab())).andThen(&context, moveIn);
}

QString describeHostsImport(const HostsImport &outcome, bool isDryRun)
{
    const QString added = isDryRun ? Tr::tr("Would be added") : Tr::tr("Added to your setup");
    QList<QStringList> table{Tr::tr("HOST|OUTCOME").split('|')};
    for (const QString &host : outcome.added)
        table.append({host, added});
    for (const QString &host : outcome.existing)
        table.append({host, Tr::tr("In the lab already")});
    if (!outcome.addedGateway.isEmpty())
        table.append({outcome.addedGateway, Tr::tr("%1 as the gateway").arg(added)});
    return formatTable(table);
}

Result<Report> importHosts(Workspace &workspace, const ExchangeOptions &options)
{
    const Result<HostsConfig> config = HostsConfig::read(options.path);
    const Result<QString> labText = config ? config->toLabFileText() : config.error();
    if (!labText)
        return labText.error();
    if (options.wantsLabText)
        return Report{{{"lab_text", *labText + '\n'}}, *labText};
    if (workspace.isDemo())
        return HostsImport::notInTheDemo();

    const Result<HostsImport> outcome = config->addedTo(workspace.setup(), workspace.lab());
    if (!outcome)
        return outcome.error();
    const bool saves = outcome->changesSomething() && !options.isDryRun;
    if (const Result<> saved = saves ? workspace.setupFile().save(outcome->setup, workspace.setup()) : Done(); !saved)
        return saved.error();
    Console::note(outcome->notes.join('\n'));
    Console::note(Tr::tr("For a lab file that others can use too, add --lab-text."));
    return Report{{{"hosts", QJsonArray::fromStringList(outcome->added)},
                   {"existing", QJsonArray::fromStringList(outcome->existing)},
                   {"gateway", json::orNull(outcome->addedGateway)},
                   {"dry_run", options.isDryRun}},
                  describeHostsImport(*outcome, options.isDryRun)};
}

/// Why an option that was given means nothing for such a file, or nothing.
QString misfitAmong(const ExchangeOptions &options, ImportKind kind)
{
    if (kind != ImportKind::Bookings && !(options.host + options.gpus + options.user).isEmpty())
        return Tr::tr("--host, --gpus and --user are for CSV and iCalendar files.");
    if (kind != ImportKind::History && !options.standIns.isEmpty())
        return Tr::tr("--card is for TensorHive's database.");
    if (kind != ImportKind::Hosts && options.wantsLabText)
        return Tr::tr("--lab-text is for TensorHive's hosts_config.ini.");
    if (kind == ImportKind::Hosts && (options.times.from || options.times.until))
        return Tr::tr("--from and --until are for files of bookings.");
    return {};
}

Reply<Report> importFile(CommandContext &context, const ExchangeOptions &options)
{
    const ImportKind kind = importKindOf(options.path);
    if (const QString misfit = misfitAmong(options, kind); !misfit.isEmpty())
        return Error::badArguments(misfit);
    if (kind == ImportKind::Hosts)
        return importHosts(context.workspace(), options);
    return kind == ImportKind::History ? importHistory(context, options) : importBookings(context, options);
}

Reply<Report> exportBookings(CommandContext &context, const ExchangeOptions &options)
{
    const Result<Interval> period = periodOf(context, options.times, context.now());
    if (!period)
        return period.error();
    const Result<BookingExport::Format> format = BookingExport::formatOf(options.path);
    if (!format)
        return format.error();

    const Reply<Calendar> read = context.workspace().ledger().read(*period);
    return read.andThen(&context, [&, format](const Calendar &calendar) -> Result<Report> {
        const BookingExport chosen = BookingExport::of(calendar, options.user);
        const Result<> written = options.isDryRun ? Done() : chosen.write(options.path, context.lab(), context.now());
        if (!written)
            return written.error();
        Console::note(chosen.caveats(*format).join('\n'));
        const QString summary =
            options.isDryRun ? Tr::tr("Nothing was written: this is a dry run.") : chosen.summaryOnceIn(options.path);
        return Report{{{"file", options.path},
                       {"bookings", bookingsToJson(chosen.bookings, chosen.gpus)},
                       {"dry_run", options.isDryRun}},
                      describeBookings(chosen.bookings, chosen.gpus, context.lab().timeZone) + '\n' + summary};
    });
}

void declareImport(Grammar &grammar)
{
    const auto [app, options] =
        grammar.declare("import", importFile, Tr::tr("Take in bookings from a file, or a lab from TensorHive"));
    addText(app, "FILE", "", options.path,
            Tr::tr("CSV, iCalendar, or TensorHive's hosts_config.ini or database.sqlite"))
        ->required();
    notEmpty(addText(app, "--host", "HOST", options.host, Tr::tr("For rows that name no host")));
    notEmpty(addText(app, "--gpus", "0,1", options.gpus, Tr::tr("For rows that name no GPUs")));
    notEmpty(addText(app, "--user", "NAME", options.user, Tr::tr("For rows that name no user. Default: you")));
    addText(app, "--from", "TIME", options.times.from, Tr::tr("Leave out what has ended by then"));
    addText(app, "--until", "TIME", options.times.until,
            Tr::tr("Leave out what starts from then on. Default: endless series get a year"));
    addTexts(app, "--card", "UUID=HOST:INDEX", options.standIns,
             Tr::tr("The GPU that stands in for one that has left the lab"));
    addFlag(app, "--lab-text", options.wantsLabText, Tr::tr("Only print TensorHive's hosts as a lab file has them"));
    addFlag(app, "--dry-run", options.isDryRun, Tr::tr("Show what would happen, and change nothing"));
}

void declareExport(Grammar &grammar)
{
    const auto [app, options] =
        grammar.declare("export", exportBookings, Tr::tr("Write bookings to a CSV or iCalendar file"));
    addText(app, "FILE", "", options.path, Tr::tr("Ending in .csv or .ics"))->required();
    notEmpty(addText(app, "--user", "NAME", options.user, Tr::tr("Only those that this person holds or shares")));
    addText(app, "--from", "TIME", options.times.from, Tr::tr("Default: now"));
    addText(app, "--until", "TIME", options.times.until, Tr::tr("Default: for ever"));
    addFlag(app, "--dry-run", options.isDryRun, Tr::tr("Show what would be written, and write nothing"));
}

} // namespace

void declareExchangeCommands(Grammar &grammar)
{
    declareImport(grammar);
    declareExport(grammar);
}

} // namespace gpudesk
