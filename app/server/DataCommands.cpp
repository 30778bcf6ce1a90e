// The commands that move a server's data: backup, restore and adopt.

#include "app/server/ServerCommands.h"

#include "core/base/Json.h"
#include "core/server/Adoption.h"
#include "core/server/Backup.h"
#include "core/server/DataFolder.h"

#include <algorithm>

namespace gpudesk {
namespace {

QJsonObject backupContentsToJson(const BackupContents &contents)
{
    return {{"made_at", formatIso(contents.madeAt)}, {"stores", QJsonArray::fromStringList(contents.stores)}};
}

/// From "anna=anowak,root=piotr".
Result<QHash<QString, QString>> parseNewNames(const QString &text)
{
    QHash<QString, QString> names;
    for (const QString &pair : text.split(',', Qt::SkipEmptyParts)) {
        const QString from = pair.section('=', 0, 0).trimmed();
        const QString to = pair.section('=', 1).trimmed();
        if (!isLoginName(from) || !isLoginName(to) || pair.count('=') != 1 || names.contains(from))
            return Error::badArguments(Tr::tr(R"(--rename takes OLD=NEW for each login once, not "%1".)").arg(pair));
        names.insert(from, to);
    }
    return names;
}

QJsonObject adoptedBookingToJson(const AdoptedBooking &each, const GpuTable &gpus)
{
    QJsonObject object = each.original.toJson(gpus);
    if (each.refusal)
        object["error"] = QJsonObject{{"code", each.refusal->code}, {"message", each.refusal->message}};
    else
        object["new_id"] = each.id;
    return object;
}

Report reportOnAdoption(const AdoptionOutcome &outcome, const QTimeZone &zone, bool isDryRun)
{
    QJsonArray adopted;
    QJsonArray refused;
    QStringList lines;
    int renumbered = 0;
    for (const AdoptedBooking &each : outcome.bookings) {
        const Booking &booking = each.original;
        if (each.fate == AdoptedBooking::Fate::Adopted) {
            adopted << adoptedBookingToJson(each, outcome.originalGpus);
            renumbered += each.id != booking.id;
        } else if (each.refusal) {
            refused << adoptedBookingToJson(each, outcome.originalGpus);
            lines << Tr::tr("Left out: booking %1 of %2, %3. %4")
                         .arg(booking.id, booking.user, booking.describe(outcome.originalGpus, zone),
                              each.refusal->message);
        }
    }
    const qsizetype known = outcome.bookings.size() - adopted.size() - refused.size();
    lines << Tr::tr("Bookings adopted: %L1, of them under a new id: %L2. Adopted before: %L3. Left out: %L4.")
                 .arg(adopted.size())
                 .arg(renumbered)
                 .arg(known)
                 .arg(refused.size());
    if (isDryRun)
        lines << Tr::tr("This was a dry run. Nothing was written.");

    Report report{{{"written", !isDryRun}, {"bookings", adopted}, {"adopted_before", known}, {"refused", refused}},
                  lines.join('\n')};
    if (!refused.isEmpty()) {
        report.failure =
            Error{"left-out", Tr::tr("Some bookings stay in the file alone. Clear their way, and adopt it again."),
                  Error::Kind::Refused};
    }
    return report;
}

} // namespace

Reply<Report> backUpData(ServerContext &context)
{
    const QString path = context.options().own["FILE"];
    const Result<BackupContents> made = backUp(context.options().dataFolder, path, context.clock().now());
    if (!made)
        return made.error();
    return Report{backupContentsToJson(*made), Tr::tr("Backed up %1 to %2.").arg(made->stores.join(", "), path)};
}

Reply<Report> restoreData(ServerContext &context)
{
    const ServerOptions &options = context.options();
    const Result<Restoration> done = restoreBackup(options.own["FILE"], options.dataFolder, context.clock().now());
    if (!done)
        return done.error();
    Report report{
        backupContentsToJson(done->restored),
        Tr::tr("Restored %1 as of %2.").arg(done->restored.stores.join(", "), formatIso(done->restored.madeAt))};
    report.json["replaced"] = json::orNull(done->replacedFolder);
    if (!done->replacedFolder.isEmpty())
        report.text += '\n' + Tr::tr("What was there is now in %1.").arg(done->replacedFolder);
    return report;
}

Reply<Report> adoptLedger(ServerContext &context)
{
    const ServerOptions &options = context.options();
    const bool isDryRun = options.own.contains("--dry-run");
    const Result<QHash<QString, QString>> newNames = parseNewNames(options.own["--rename"]);
    const Result<LabFile> file = newNames ? options.readLabFile() : newNames.error();
    if (!file)
        return file.error();
    if (const Result<> prepared = prepareDataFolder(options.dataFolder); !prepared)
        return prepared.error();
    const Adoption adoption{options.own["FILE"], options.dataPath("ledger.sqlite"), *newNames, isDryRun};
    const Result<AdoptionOutcome> outcome = adoption.run(file->lab, context.clock());
    if (!outcome)
        return outcome.error();
    return reportOnAdoption(*outcome, file->lab.timeZone, isDryRun);
}

} // namespace gpudesk
