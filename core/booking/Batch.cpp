#include "core/booking/Batch.h"

#include "core/base/Tr.h"
#include "core/booking/BookingRules.h"

#include <QUuid>

#include <algorithm>

namespace gpudesk {
namespace {

const QStringList actionCodes{"book", "change", "release", "cancel", "restore"};

/// With its lists in the form in which a ledger keeps them.
Booking tidied(Booking booking)
{
    std::ranges::sort(booking.gpuSlots);
    booking.coHolders.removeAll(booking.user);
    booking.coHolders.removeDuplicates();
    booking.students.removeDuplicates();
    return booking;
}

/// Takes a batch through a copy of the calendar, so that each change sees those before it.
class BatchJudge
{
public:
    BatchJudge(const Lab &lab, Calendar calendar, Instant now, const QList<Booking> &stored)
        : m_lab(lab), m_calendar(std::move(calendar)), m_now(now)
    {
        for (const Booking &booking : stored)
            m_stored.insert(booking.id, booking);
    }

    QList<Verdict> judge(const Batch &batch)
    {
        m_adviceLeft = batch.mostAdvice;
        for (const Change &change : batch.changes)
            remember(change);
        if (batch.policy == Batch::Policy::AllOrNothing)
            std::ranges::for_each(batch.changes, std::bind_front(&BatchJudge::setAside, this));
        QList<Verdict> verdicts;
        for (const Change &change : batch.changes) {
            verdicts << (change.action == Change::Action::Book ? judgeNew(change.booking, batch.policy)
                                                               : judgeStored(change));
            if (verdicts.size() == batch.changes.size())
                break; // No further change will look, and the first entry copies all bookings.
            if (verdicts.last().changesSomething())
                enter(verdicts.last().booking);
            else if (verdicts.last().refusal)
                --m_adviceLeft;
        }
        return verdicts;
    }

private:
    const Booking *subjectOf(const Change &change) const
    {
        return change.action == Change::Action::Book ? nullptr : m_calendar.find(change.booking.id);
    }

    void remember(const Change &change)
    {
        if (const Booking *current = subjectOf(change))
            m_stored.insert(current->id, *current);
    }

    /// Where all must pass, none will stay where it is, so a series may move by a whole week. What a booking keeps
    /// without being judged anew must stay in the way of the others, though.
    void setAside(const Change &change)
    {
        const Booking *found = subjectOf(change);
        if (!found)
            return;
        const Booking current = *found;
        m_calendar.bookings.remove(current.id);
        Booking kept = change.action == Change::Action::Amend ? amended(current, change.booking) : current;
        if (change.action == Change::Action::Release)
            kept.interval.end = m_now;
        if (change.action != Change::Action::Cancel && kept.interval.length() > 0s && takesNothingNew(kept, current))
            m_calendar.bookings.add(kept);
    }

    BookingRules rulesFor(const QString &holder, const std::optional<Booking> &current = {}) const
    {
        const BookingRules rules(m_lab, m_calendar, m_now, holder, current);
        return m_adviceLeft > 0 ? rules : rules.withoutAdvice();
    }

    /// A series has one holder. Who names another's, as an imported file may, gets one of their own.
    QString ownSeries(const Booking &wanted)
    {
        if (wanted.series.isEmpty())
            return {};
        QString &series = m_ownSeries[{wanted.user, wanted.series}];
        if (series.isEmpty()) {
            const bool isAnothers = std::ranges::any_of(m_calendar.bookings.all(), [&](const Booking &other) {
                return other.series == wanted.series && other.user != wanted.user;
            });
            series = isAnothers ? QUuid::createUuidV5({}, wanted.user + ' ' + wanted.series).toString(QUuid::Id128)
                                : wanted.series;
        }
        return series;
    }

    Verdict judgeNew(Booking wanted, Batch::Policy policy)
    {
        wanted.id.clear();
        wanted.revision = 0;
        wanted.cancelled = false;
        if (wanted.user.isEmpty())
            wanted.user = m_calendar.caller.name;
        wanted.series = ownSeries(wanted);
        wanted = tidied(wanted);
        if (const Booking *twin = policy == Batch::Policy::NewOnesThatPass ? twinOf(wanted) : nullptr)
            return {.booking = *twin, .wasBookedAlready = true};
        return checked({wanted}, rulesFor(wanted.user));
    }

    Verdict judgeStored(const Change &change) const
    {
        const Booking &asked = change.booking;
        if (!m_stored.contains(asked.id))
            return {.booking = asked, .refusal = noSuchBooking(asked.id)};

        const Booking current = m_stored.value(asked.id);
        const BookingRules rules = rulesFor(current.user, current);
        Verdict verdict{current, current};
        if (change.action == Change::Action::Amend) {
            verdict.booking = amended(current, asked);
            return checked(verdict, rules);
        }
        if (change.action == Change::Action::Release)
            return ruled(released(verdict), rules.checkRelease(asked.revision));
        verdict.booking.cancelled = change.action == Change::Action::Cancel;
        return ruled(verdict, verdict.booking.cancelled ? rules.checkCancel(asked.revision)
                                                        : rules.checkRestore(asked.revision));
    }

    static Booking amended(const Booking &current, Booking asked)
    {
        asked.user = current.user;
        asked.kind = current.kind;
        asked.series = current.series;
        asked.cancelled = false;
        return tidied(asked);
    }

    Verdict released(Verdict verdict) const
    {
        const Capabilities &ledger = m_calendar.capabilities;
        Interval &interval = verdict.booking.interval;
        interval.end = interval.start > m_now ? m_now : std::max(m_now, interval.start + ledger.shortest);
        if (interval.end > m_now) {
            verdict.remark =
                Tr::tr("%1 keeps a booking for at least %2, so this one lasts until %3.")
                    .arg(ledger.keeper, formatDuration(ledger.shortest), formatInstant(interval.end, m_lab.timeZone));
        }
        return verdict;
    }

    static Verdict checked(Verdict verdict, const BookingRules &rules)
    {
        const Ruling ruling = rules.check(verdict.booking);
        if (!ruling)
            verdict.remark = rules.caution(verdict.booking);
        return ruled(verdict, ruling);
    }

    static Verdict ruled(Verdict verdict, const Ruling &ruling)
    {
        if (ruling)
            verdict.refusal = ruling->toError();
        return verdict;
    }

    const Booking *twinOf(const Booking &wanted) const
    {
        const std::span<const Booking> others = m_calendar.bookings.on(wanted.host, wanted.interval);
        const auto found = std::ranges::find_if(others, [&](const Booking &other) {
            return other.interval == wanted.interval && other.gpuSlots == wanted.gpuSlots && other.user == wanted.user
                   && other.kind == wanted.kind;
        });
        return found == others.end() ? nullptr : &*found;
    }

    void enter(Booking booking)
    {
        ++booking.revision; // A second change of it in this batch is stale.
        if (!booking.id.isEmpty())
            m_stored.insert(booking.id, booking);
        m_calendar.bookings.remove(booking.id);
        if (!booking.cancelled)
            m_calendar.bookings.add(booking);
    }

    const Lab &m_lab;
    Calendar m_calendar;
    Instant m_now;
    int m_adviceLeft = 0;
    QHash<QString, Booking> m_stored;
    QHash<std::pair<QString, QString>, QString> m_ownSeries; ///< By holder and the series that they named.
};

} // namespace

Change Change::givingUp(const Booking &booking, Instant now)
{
    return {booking.interval.start <= now ? Action::Release : Action::Cancel, booking};
}

QString actionCode(Change::Action action)
{
    return actionCodes.at(static_cast<qsizetype>(action));
}

std::optional<Change::Action> actionFromCode(const QString &code)
{
    const qsizetype index = actionCodes.indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<Change::Action>(index));
}

Batch Batch::of(Change::Action action, const QList<Booking> &bookings, Policy policy)
{
    Batch batch{{}, policy};
    for (const Booking &booking : bookings)
        batch.changes.append({action, booking});
    return batch;
}

std::optional<Error> BatchOutcome::firstRefusal() const
{
    const auto found = std::ranges::find_if(verdicts, [](const Verdict &each) { return each.refusal.has_value(); });
    return found == verdicts.end() ? std::nullopt : found->refusal;
}

QList<Booking> BatchOutcome::written() const
{
    QList<Booking> bookings;
    for (const Verdict &verdict : verdicts) {
        if (isWritten && verdict.changesSomething())
            bookings << verdict.booking;
    }
    return bookings;
}

Error tooManyChanges(const Batch &batch)
{
    return Error::badArguments(Tr::tr("At most %L1 bookings can be made or changed at a time, not %L2.")
                                   .arg(Batch::mostChanges)
                                   .arg(batch.changes.size()));
}

QStringList remarksIn(const QList<Verdict> &verdicts)
{
    QStringList remarks;
    for (const Verdict &verdict : verdicts) {
        if (verdict.changesSomething() && !verdict.remark.isEmpty() && !remarks.contains(verdict.remark))
            remarks << verdict.remark;
    }
    return remarks;
}

QList<Verdict> judgeBatch(const Lab &lab, Calendar calendar, Instant now, const Batch &batch,
                          const QList<Booking> &stored)
{
    return BatchJudge(lab, std::move(calendar), now, stored).judge(batch);
}

} // namespace gpudesk
