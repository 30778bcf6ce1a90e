#include "core/exchange/Import.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/exchange/Cells.h"

#include <QCryptographicHash>

#include <algorithm>

namespace gpudesk {
namespace {

/// The same in each import, so that a later one extends the series, and another for each holder.
QString seriesIdOf(const ImportRow &row)
{
    const QByteArray key = QString(row.booking.user + '\n' + row.recurrence).toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32));
}

Result<QList<int>> slotsFor(const ImportRow &row, const Lab &lab, const GpuTable &gpus)
{
    const QString &host = row.booking.host;
    if (host.isEmpty())
        return Error::badFile(Tr::tr("It names no host."));
    if (!lab.host(host))
        return lab.requireHost(excerptOf(host)).error();
    if (row.gpuIndexes.isEmpty())
        return Error::badFile(Tr::tr("It names no GPUs."));
    return gpus.slotsOf(host, row.gpuIndexes);
}

/// Makes a booking of the row that the ledger can judge, or refuses it.
void prepare(ImportRow &row, const Lab &lab, const Calendar &calendar)
{
    if (row.booking.user.isEmpty())
        row.booking.user = calendar.caller.name;
    if (row.refusal)
        return;
    if (row.booking.series.isEmpty() && !row.recurrence.isEmpty())
        row.booking.series = seriesIdOf(row);
    if (const Result<QList<int>> gpuSlots = slotsFor(row, lab, calendar.gpus))
        row.booking.gpuSlots = *gpuSlots;
    else
        row.refuse(gpuSlots.error().message);
}

/// The rows that are sound, as the file has them. Maintenance goes last: it may lie over bookings, but keeps new ones
/// out.
QList<qsizetype> orderOfBooking(const QList<ImportRow> &rows)
{
    QList<qsizetype> bookings;
    QList<qsizetype> maintenance;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!rows[i].refusal)
            (rows[i].booking.kind == Booking::Kind::Maintenance ? maintenance : bookings) << i;
    }
    return bookings + maintenance;
}

void takeVerdict(ImportRow &row, const Verdict &verdict)
{
    row.booking = verdict.booking;
    row.wasBookedAlready = verdict.wasBookedAlready;
    if (verdict.refusal && verdict.refusal->kind == Error::Kind::BadInput)
        row.refuse(verdict.refusal->message);
    else
        row.refusal = verdict.refusal;
}

} // namespace

QList<ImportRow> ImportDefaults::appliedTo(QList<ImportRow> rows, const Lab &lab) const
{
    QHash<QString, QString> spellings;
    for (const QString &name : lab.hostNames())
        spellings.insert(name.toLower(), name);
    for (ImportRow &row : rows) {
        Booking &booking = row.booking;
        if (booking.host.isEmpty())
            booking.host = host;
        else if (!lab.host(booking.host))
            booking.host = spellings.value(booking.host.toLower(), booking.host);
        if (row.gpuIndexes.isEmpty() && !row.refusal)
            row.gpuIndexes = gpuIndexes;
        if (booking.user.isEmpty())
            booking.user = user;
    }
    return rows;
}

ImportOutcome::Fate ImportOutcome::fateOf(const ImportRow &row)
{
    if (row.refusal)
        return Fate::Refused;
    return row.wasBookedAlready ? Fate::AlreadyThere : Fate::Booked;
}

int ImportOutcome::count(Fate fate) const
{
    return static_cast<int>(std::ranges::count(rows, fate, fateOf));
}

QString ImportOutcome::summary() const
{
    if (rows.isEmpty())
        return Tr::tr("The file holds no bookings for this period.");
    const int booked = count(Fate::Booked);
    QStringList sentences{batch.isWritten ? Tr::tr("Imported %n booking(s).", nullptr, booked)
                                          : Tr::tr("%n booking(s) would be imported.", nullptr, booked)};
    if (booked == 0)
        sentences = {Tr::tr("There is nothing new to import.")};
    if (const int existing = count(Fate::AlreadyThere))
        sentences << Tr::tr("%n row(s) booked already.", nullptr, existing);
    if (const std::optional<Error> refused = refusal())
        sentences << refused->message;
    return sentences.join(' ');
}

std::optional<Error> ImportOutcome::refusal() const
{
    const int refused = count(Fate::Refused);
    if (refused == 0)
        return std::nullopt;
    return Error{"rows-refused", Tr::tr("%n row(s) refused.", nullptr, refused), Error::Kind::Refused};
}

QString ImportOutcome::describe(const ImportRow &row) const
{
    if (row.refusal && row.refusal->kind == Error::Kind::BadInput)
        return Tr::tr("Refused: %1").arg(row.refusal->message);
    if (row.refusal)
        return Tr::tr("Refused (%1): %2").arg(row.refusal->code, row.refusal->message);
    if (row.wasBookedAlready)
        return row.booking.id.isEmpty() ? Tr::tr("Repeats an earlier row") : Tr::tr("Booked already");
    return batch.isWritten ? Tr::tr("Imported") : Tr::tr("Would be imported");
}

QStringList ImportOutcome::cellsOf(const ImportRow &row, const QTimeZone &zone)
{
    const Booking &booking = row.booking;
    const auto when = [&](Instant instant) {
        return row.hasTimes ? toDateTime(instant, zone).toString("yyyy-MM-dd HH:mm") : unknownMark();
    };
    return {QString::number(row.line),    excerptOf(booking.user),      excerptOf(booking.host),
            formatRanges(row.gpuIndexes), when(booking.interval.start), when(booking.interval.end),
            excerptOf(booking.title)};
}

QJsonObject ImportOutcome::toJson(const ImportRow &row) const
{
    QJsonObject object = row.booking.toJson(gpus);
    object["line"] = row.line;
    object["host"] = json::orNull(row.booking.host);
    object["gpus"] = json::array(row.gpuIndexes, std::identity());
    if (!row.hasTimes) {
        object["start"] = QJsonValue();
        object["end"] = QJsonValue();
    }
    if (row.refusal)
        object["error"] = QJsonObject{{"code", row.refusal->code}, {"message", row.refusal->message}};
    return object;
}

Reply<ImportOutcome> importRows(Ledger &ledger, const Lab &lab, const QList<ImportRow> &rows, ImportMode mode)
{
    return ledger.read({}).andThen(&ledger, [&ledger, &lab, rows, mode](const Calendar &calendar) {
        ImportOutcome prepared{rows, calendar.gpus};
        for (ImportRow &row : prepared.rows)
            prepare(row, lab, calendar);
        const QList<qsizetype> order = orderOfBooking(prepared.rows);
        Batch batch{{}, Batch::Policy::NewOnesThatPass, mode == ImportMode::Preview};
        for (const qsizetype index : order)
            batch.changes.append({Change::Action::Book, prepared.rows[index].booking});

        return ledger.apply(batch).andThen(&ledger, [=](const BatchOutcome &judged) -> Result<ImportOutcome> {
            ImportOutcome outcome{prepared.rows, prepared.gpus, judged};
            for (qsizetype i = 0; i < order.size(); ++i)
                takeVerdict(outcome.rows[order[i]], judged.verdicts[i]);
            return outcome;
        });
    });
}

} // namespace gpudesk
