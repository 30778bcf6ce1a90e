#include "core/server/Adoption.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/booking/Bookkeeper.h"
#include "core/server/SlotTranslation.h"

#include <QCryptographicHash>
#include <QSet>
#include <QTemporaryDir>

#include <algorithm>

namespace gpudesk {
namespace {

/// All that a ledger's file holds.
struct LedgerContents
{
    QList<Booking> bookings;
    QList<LogEntry> log; ///< The oldest first.
    GpuTable gpus;
};

Result<LedgerContents> contentsOfLedger(LedgerFile &file)
{
    const Result<QList<Booking>> bookings = file.allBookings();
    const Result<GpuTable> gpus = bookings ? file.gpus() : bookings.error();
    const Result<QList<LogEntry>> log = gpus ? file.log({.limit = std::numeric_limits<int>::max()}) : gpus.error();
    if (!log)
        return log.error();
    return LedgerContents{*bookings, {log->crbegin(), log->crend()}, *gpus};
}

/// From a copy, as opening a file migrates it.
Result<LedgerContents> readForeignLedger(const QString &path, const QString &copy)
{
    if (const Result<> copied = Database::copy(path, copy); !copied)
        return Error::badFile(copied.error().message);
    Result<LedgerFile> file = LedgerFile::open(copy);
    Result<LedgerContents> contents = file ? contentsOfLedger(*file) : file.error();
    if (!contents && contents.error().code == "newer-format")
        return Error{"newer-format", QString(contents.error().message).replace(copy, path)};
    if (!contents || contents->gpus.hosts().isEmpty())
        return Error::badFile(Tr::tr("%1 is not a ledger of gpudesk, or an empty one.").arg(path));
    return contents;
}

/// Takes the bookings of one ledger into another, inside a transaction.
class Adopter
{
public:
    Adopter(const Adoption &request, const Lab &lab, LedgerContents theirs, const LedgerContents &ours,
            QHash<QString, AdoptionMark> adopted)
        : m_request(request), m_lab(lab), m_theirs(std::move(theirs)), m_translation(lab, m_theirs.gpus, ours.gpus),
          m_adopted(std::move(adopted))
    {
        for (const LogEntry &entry : std::as_const(m_theirs.log))
            m_logs[entry.after.id] << entry;
        QList<Booking> standing = ours.bookings;
        standing.removeIf([](const Booking &booking) { return booking.cancelled; });
        m_standing = standing;
        for (const Booking &booking : ours.bookings) {
            m_takenIds << booking.id;
            m_highestId = std::max(m_highestId, booking.id.toLongLong());
        }
        for (const Booking &booking : std::as_const(m_theirs.bookings))
            m_highestId = std::max(m_highestId, booking.id.toLongLong());
    }

    /// The other ledger has kept its own bookings apart, so they are judged against ours alone.
    AdoptionOutcome judge()
    {
        AdoptionOutcome outcome{{}, m_theirs.gpus};
        for (const Booking &booking : std::as_const(m_theirs.bookings))
            outcome.bookings << judgeOne(booking);
        return outcome;
    }

    Result<> write(const AdoptionOutcome &outcome, LedgerFile &file) const
    {
        QHash<QString, QString> ids;
        for (const AdoptedBooking &each : outcome.bookings) {
            if (each.fate != AdoptedBooking::Fate::Adopted)
                continue;
            ids.insert(each.original.id, each.id);
            Booking booking = translated(each.original, each.id);
            --booking.revision; // Saving counts it on.
            const Result<Booking> saved = file.save(booking);
            if (Result<> marked =
                    saved ? file.markAdopted(markOf(each.original), {each.id, saved->revision}) : saved.error();
                !marked)
                return marked;
        }
        for (const LogEntry &entry : m_theirs.log) {
            const QString id = ids.value(entry.after.id);
            if (Result<> added = id.isEmpty() ? Done() : file.addToLog(translated(entry, id)); !added)
                return added;
        }
        for (const QString &host : m_translation.gpus().hosts()) {
            if (Result<> saved = file.saveGpus(host, m_translation.gpus().of(host)); !saved)
                return saved;
        }
        return Done();
    }

private:
    AdoptedBooking judgeOne(const Booking &booking)
    {
        const auto refuse = [&booking](const QString &code, const QString &message) {
            return AdoptedBooking{
                booking, {}, AdoptedBooking::Fate::Refused, Error{code, message, Error::Kind::Refused}};
        };
        if (const auto earlier = m_adopted.constFind(markOf(booking)); earlier != m_adopted.cend()) {
            if (booking.revision <= earlier->revision)
                return {booking, earlier->id, AdoptedBooking::Fate::AlreadyThere};
            return refuse(
                "stale",
                Tr::tr("It has changed since it was adopted as booking %1. Change that one.").arg(earlier->id));
        }
        if (!m_lab.host(booking.host))
            return refuse("unknown-host", Tr::tr("The server's lab file has no host %1.").arg(booking.host));
        if (!m_translation.slotsFor(booking))
            return refuse("unknown-gpu", Tr::tr("%1 has no such GPUs.").arg(booking.host));
        if (const Booking *other = inTheWayOf(translated(booking, {}))) {
            const QString place = other->describe(m_translation.gpus(), m_lab.timeZone);
            return refuse("overlap", Tr::tr("%1 has booked %2, as booking %3.").arg(other->user, place, other->id));
        }
        return {booking, m_takenIds.contains(booking.id) ? QString::number(++m_highestId) : booking.id};
    }

    const Booking *inTheWayOf(const Booking &wanted) const
    {
        const auto isMaintenance = [](const Booking &each) { return each.kind == Booking::Kind::Maintenance; };
        for (const Booking &other : m_standing.on(wanted.host, wanted.interval)) {
            if (!wanted.cancelled && other.clashesWith(wanted) && isMaintenance(other) == isMaintenance(wanted))
                return &other;
        }
        return nullptr;
    }

    /// By the earliest state that is known of it, which no later change alters.
    QString markOf(const Booking &booking) const
    {
        const QList<LogEntry> log = m_logs.value(booking.id);
        const Booking first = log.isEmpty() ? booking : log.first().before.value_or(log.first().after);
        const QStringList words{first.id,
                                first.user,
                                first.host,
                                formatIso(first.interval.start),
                                formatIso(first.interval.end),
                                formatRanges(first.gpuSlots),
                                first.title};
        return QCryptographicHash::hash(words.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
    }

    QString renamed(const QString &name) const { return m_request.newNames.value(name, name); }

    Booking translated(Booking booking, const QString &id) const
    {
        booking.id = id;
        booking.gpuSlots = m_translation.slotsFor(booking).value_or(booking.gpuSlots);
        booking.user = renamed(booking.user);
        for (QStringList *names : {&booking.coHolders, &booking.students}) {
            for (QString &name : *names)
                name = renamed(name);
        }
        return booking;
    }

    LogEntry translated(const LogEntry &entry, const QString &id) const
    {
        return {entry.at, renamed(entry.actor), entry.action,
                entry.before ? std::optional(translated(*entry.before, id)) : std::nullopt,
                translated(entry.after, id)};
    }

    const Adoption &m_request;
    const Lab &m_lab;
    const LedgerContents m_theirs;
    const SlotTranslation m_translation;
    const QHash<QString, AdoptionMark> m_adopted;
    QHash<QString, QList<LogEntry>> m_logs;
    BookingList m_standing;
    QSet<QString> m_takenIds;
    qint64 m_highestId = 0;
};

} // namespace

Result<AdoptionOutcome> Adoption::run(const Lab &lab, const Clock &clock) const
{
    if (QFileInfo::exists(sourcePath) && QFileInfo(sourcePath) == QFileInfo(ledgerPath))
        return Error::badArguments(Tr::tr("%1 is the server's own ledger.").arg(sourcePath));
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(QDir::tempPath(), scratch.errorString())};
    const Result<LedgerContents> theirs = readForeignLedger(sourcePath, scratch.filePath("theirs.sqlite"));
    if (!theirs)
        return theirs.error();

    // A dry run works on a copy, so that it neither makes the ledger nor holds up a server.
    const QString target = isDryRun ? scratch.filePath("ours.sqlite") : ledgerPath;
    const Result<> copied = isDryRun && QFileInfo::exists(ledgerPath) ? Database::copy(ledgerPath, target) : Done();
    Result<Bookkeeper> keeper = copied ? Bookkeeper::open(target, lab, clock) : copied.error();
    if (!keeper)
        return keeper.error();
    LedgerFile &file = keeper->file();
    return file.transact([&]() -> Result<AdoptionOutcome> {
        const Result<QList<Booking>> ours = file.allBookings();
        const Result<GpuTable> gpus = ours ? file.gpus() : ours.error();
        const Result<QHash<QString, AdoptionMark>> adopted = gpus ? file.adopted() : gpus.error();
        if (!adopted)
            return adopted.error();
        Adopter adopter(*this, lab, *theirs, {*ours, {}, *gpus}, *adopted);
        const AdoptionOutcome outcome = adopter.judge();
        const Result<> written = adopter.write(outcome, file);
        return written ? Result<AdoptionOutcome>(outcome) : written.error();
    });
}

} // namespace gpudesk
