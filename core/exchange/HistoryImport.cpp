#include "core/exchange/HistoryImport.h"

#include "core/base/Tr.h"
#include "core/booking/Bookkeeper.h"
#include "core/exchange/Cells.h"
#include "core/exchange/HostMatching.h"

#include <limits>
#include <map>

namespace gpudesk {
namespace {

/// Who holds each card when, and who ever did.
class Holdings
{
public:
    static Result<Holdings> in(LedgerFile &file)
    {
        const Result<QList<LogEntry>> log = file.log({.limit = std::numeric_limits<int>::max()});
        const Result<QList<Booking>> stored = log ? file.bookings(ImportWindow::always) : log.error();
        if (!stored)
            return stored.error();
        Holdings holdings;
        for (const LogEntry &entry : *log)
            holdings.remember(entry.after);
        for (const Booking &booking : *stored)
            holdings.add(booking);
        return holdings;
    }

    void add(const Booking &booking)
    {
        remember(booking);
        if (booking.kind == Booking::Kind::Maintenance || booking.interval.length() <= 0s)
            return;
        for (const int slot : booking.gpuSlots)
            m_byEnd.insert({{booking.host, slot, booking.interval.end}, booking});
    }

    /// These two take a booking of one card.
    const Booking *twinOf(const Booking &wanted) const
    {
        const auto found = m_ever.find(keyOf(wanted, wanted.gpuSlots.first()));
        return found == m_ever.end() ? nullptr : &found->second;
    }
    const Booking *inTheWayOf(const Booking &wanted) const
    {
        const auto next = m_byEnd.upper_bound({wanted.host, wanted.gpuSlots.first(), wanted.interval.start});
        return next != m_byEnd.end() && next->second.clashesWith(wanted) ? &next->second : nullptr;
    }

private:
    using Key = std::tuple<Instant, Instant, int, QString, QString>;

    static Key keyOf(const Booking &booking, int slot)
    {
        return {booking.interval.start, booking.interval.end, slot, booking.host, booking.user};
    }

    void remember(const Booking &booking)
    {
        for (const int slot : booking.gpuSlots) {
            if (booking.kind == Booking::Kind::Personal)
                m_ever.insert_or_assign(keyOf(booking, slot), booking);
        }
    }

    std::map<Key, Booking> m_ever;
    std::map<std::tuple<QString, int, Instant>, Booking> m_byEnd;
};

ImportRow rowFor(const ForeignHistory::Reservation &reservation, const CardPlaces &places)
{
    ImportRow row{.line = reservation.id, .hasTimes = bool(reservation.interval)};
    row.booking.user = reservation.user;
    row.booking.title = reservation.title.left(Booking::longestTitle);
    if (row.hasTimes)
        row.booking.interval = *reservation.interval;
    else
        row.refuse(reservation.interval.error().message);
    if (row.booking.interval.length() <= 0s)
        row.refuse(Tr::tr("A booking must end after it starts."));
    if (reservation.user.isEmpty())
        row.refuse(Tr::tr("Its holder's account has been deleted."));
    if (!isLoginName(reservation.user))
        row.refuse(Tr::tr("\"%1\" is not a login name.").arg(excerptOf(reservation.user)));

    const Result<CardPlaces::Place> place = places.find(reservation.cardUuid);
    row.booking.host = place ? place->host : places.reputedHostOf(reservation.cardUuid);
    if (place) {
        row.booking.gpuSlots = {place->slot};
        row.gpuIndexes = {place->index};
    } else if (!row.refusal) {
        row.refusal = place.error();
    }
    return row;
}

void judgeAgainst(Holdings &holdings, ImportRow &row, const GpuTable &gpus, const QTimeZone &zone)
{
    if (const Booking *twin = holdings.twinOf(row.booking)) {
        row.booking = *twin;
        row.wasBookedAlready = true;
    } else if (const Booking *other = holdings.inTheWayOf(row.booking)) {
        row.refusal = Error{"overlap", Tr::tr("%1 has booked %2.").arg(other->user, other->describe(gpus, zone)),
                            Error::Kind::Refused};
    } else {
        holdings.add(row.booking);
    }
}

void addAscending(QList<int> &numbers, const QList<int> &more)
{
    for (const int number : more) {
        if (!numbers.contains(number))
            numbers.insert(std::ranges::lower_bound(std::as_const(numbers), number), number);
    }
}

/// Makes one row of those that differ in nothing but the card.
QList<ImportRow> joinedAcrossCards(const QList<ImportRow> &rows)
{
    QList<ImportRow> joined;
    std::map<std::tuple<Instant, Instant, bool, QStringList>, qsizetype> places;
    for (const ImportRow &row : rows) {
        const Booking &booking = row.booking;
        const QStringList words{booking.user, booking.title, booking.host, booking.id,
                                row.refusal ? row.refusal->message : QString()};
        const auto [place, isNew] = places.try_emplace(
            {booking.interval.start, booking.interval.end, row.wasBookedAlready, words}, joined.size());
        if (isNew)
            joined << row;
        addAscending(joined[place->second].booking.gpuSlots, booking.gpuSlots);
        addAscending(joined[place->second].gpuIndexes, row.gpuIndexes);
    }
    return joined;
}

Result<CardPlaces> placesFor(const HistoryImport &request, LedgerFile &file, const Lab &lab)
{
    const Result<GpuTable> gpus = file.gpus();
    if (!gpus)
        return gpus.error();
    CardPlaces places(lab, *gpus, request.history.cards);
    for (const StandIn &standIn : request.standIns) {
        if (std::ranges::count(request.history.reservations, standIn.uuid, &ForeignHistory::Reservation::cardUuid) == 0)
            return Error::badArguments(Tr::tr("No reservation is on a card \"%1\".").arg(standIn.uuid));
        if (const Result<> added = places.add(standIn); !added)
            return added.error();
    }
    return places;
}

Result<ImportOutcome> judgeHistory(const HistoryImport &request, LedgerFile &file, const CardPlaces &places,
                                   const QTimeZone &zone)
{
    Result<Holdings> holdings = Holdings::in(file);
    if (!holdings)
        return holdings.error();
    const ImportWindow window{zone, {}, request.period};
    QList<ImportRow> rows;
    for (const ForeignHistory::Reservation &reservation : request.history.reservations) {
        if (reservation.interval && !window.takes(*reservation.interval))
            continue;
        rows << rowFor(reservation, places);
        if (!rows.last().refusal)
            judgeAgainst(*holdings, rows.last(), places.gpus(), zone);
    }
    return ImportOutcome{joinedAcrossCards(rows), places.gpus()};
}

Result<ImportOutcome> writeHistory(ImportOutcome outcome, LedgerFile &file, const CardPlaces &places, Instant now)
{
    for (const QString &host : places.introducedHosts()) {
        if (const Result<> saved = file.saveGpus(host, places.gpus().of(host)); !saved)
            return saved.error();
    }
    const QString actor = localUserName();
    for (ImportRow &row : outcome.rows) {
        if (ImportOutcome::fateOf(row) != ImportOutcome::Fate::Booked)
            continue;
        const Result<Booking> saved = file.save(row.booking);
        const Result<> logged = saved ? file.addToLog({now, actor, Change::Action::Book, {}, *saved}) : saved.error();
        if (!logged)
            return logged.error();
        row.booking = *saved;
    }
    outcome.batch.isWritten = true;
    return outcome;
}

} // namespace

QStringList HistoryImport::hostsToAsk(const Lab &lab) const
{
    if (ledgerPath.isEmpty())
        return {}; // Nobody need log in to hear that run() refuses.
    QStringList names;
    for (const ForeignHistory::Card &card : history.cards) {
        if (const LabHost *host = hostAt(lab, card.address))
            names << host->name;
    }
    if (names.isEmpty())
        return lab.hostNames();
    for (const StandIn &standIn : standIns)
        names << standIn.host;
    names.removeDuplicates();
    return names;
}

Result<ImportOutcome> HistoryImport::run(const Lab &lab, const Clock &clock, ImportMode mode) const
{
    if (ledgerPath.isEmpty()) {
        return Error::badArguments(
            Tr::tr("This lab's bookings are kept on a server. Import the history with a lab file "
                   "that names none in [bookings]. An administrator can then move that ledger "
                   "into a gpudesk-server with `gpudesk-server adopt`."));
    }
    Result<Bookkeeper> keeper = Bookkeeper::open(ledgerPath, lab, clock);
    if (!keeper)
        return keeper.error();
    LedgerFile &file = keeper->file();
    return file.transact([&]() -> Result<ImportOutcome> {
        const Result<CardPlaces> places = placesFor(*this, file, lab);
        Result<ImportOutcome> outcome = places ? judgeHistory(*this, file, *places, lab.timeZone) : places.error();
        if (!outcome || mode == ImportMode::Preview)
            return outcome;
        return writeHistory(std::move(*outcome), file, *places, clock.now());
    });
}

} // namespace gpudesk
