#include "core/watch/SlotSearch.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Walks forward through one card's bookings and barred times. It spares the rules the starts at which the card is
/// plainly taken.
class Vacancy
{
public:
    Vacancy(int slot, const QList<Booking> &bookings, QList<Interval> barred, Instant from)
        : m_slot(slot), m_next(bookings.begin()), m_end(bookings.end()), m_barred(std::move(barred)), m_start(from)
    {}

    int slot() const { return m_slot; }

    /// The first start, at `from` or later, that is clear for `length`. Calls must not go back in time.
    Instant next(Instant from, Seconds length)
    {
        m_start = std::max(m_start, from);
        passBookings(length);
        while (!m_barred.isEmpty() && m_barred.first().start < m_start + length) {
            m_start = std::max(m_start, m_barred.takeFirst().end);
            passBookings(length);
        }
        return m_start;
    }

private:
    void passBookings(Seconds length)
    {
        for (; m_next != m_end && m_next->interval.start < m_start + length; ++m_next) {
            if (m_next->interval.overlaps({m_start, m_start + length}) && m_next->gpuSlots.contains(m_slot))
                m_start = m_next->interval.end;
        }
    }

    int m_slot;
    QList<Booking>::const_iterator m_next;
    QList<Booking>::const_iterator m_end;
    QList<Interval> m_barred;
    Instant m_start;
};

/// Moves `booking` on until enough cards are clear at once, and gives it the first of those.
void moveToVacancy(Booking &booking, QList<Vacancy> &vacancies, const SlotQuery &query)
{
    QList<Instant> starts(vacancies.size());
    Instant start = booking.interval.start;
    for (Instant tried = Instant::min(); std::exchange(tried, start) != start;) {
        std::ranges::transform(vacancies, starts.begin(),
                               [&](Vacancy &each) { return each.next(start, query.length); });
        std::ranges::sort(starts);
        start = starts[query.count - 1];
    }
    booking.interval = {start, start + query.length};
    booking.gpuSlots.clear();
    for (Vacancy &vacancy : vacancies) {
        if (booking.gpuSlots.size() < query.count && vacancy.next(start, query.length) == start)
            booking.gpuSlots << vacancy.slot();
    }
    std::ranges::sort(booking.gpuSlots);
}

Error noSuchCards()
{
    return {"no-such-gpu", Tr::tr("No GPU that you could book here is known to be what you ask for. Ask for less "
                                  "memory, or for any model and CUDA version.")};
}

Error tooFewCards(int count)
{
    return {"too-few-gpus", Tr::tr("No host has %1 such GPUs for you. Ask for fewer.").arg(count)};
}

bool leavesRoomFor(Seconds length, const QList<Interval> &barred, const Interval &period)
{
    return std::ranges::any_of(gapsBetween(barred, period),
                               [length](const Interval &gap) { return gap.length() >= length; });
}

Error notPermitted(const QString &keeper)
{
    return {"not-permitted",
            Tr::tr("Your permissions in %1 cover no such slot. Try a shorter time or fewer GPUs, or ask an "
                   "administrator for more.")
                .arg(keeper),
            Error::Kind::Refused};
}

Error bookedOut()
{
    return {"booked-out", Tr::tr("No slot starts within %1. Ask for a shorter time, or for fewer GPUs.")
                              .arg(formatDuration(SlotSearch::horizon))};
}

/// The further a host got in the search, the more its obstacle says about what to change.
qsizetype progressOf(const Error &obstacle)
{
    static const QStringList order{"no-such-gpu", "too-few-gpus", "closed", "not-permitted", "host-share"};
    const qsizetype place = order.indexOf(obstacle.code);
    return place < 0 ? order.size() : place;
}

} // namespace

qsizetype SlotOffers::best() const
{
    const auto flaws = [](const Slot &slot) { return std::pair(!slot.finishesFirst, slot.isOutOfOrder()); };
    return std::ranges::min_element(offers, {}, flaws) - offers.begin();
}

SlotSearch::SlotSearch(const Lab &lab, const Calendar &calendar, QList<HostOverview> hosts, Instant now,
                       const QString &user)
    : m_calendar(calendar), m_hosts(std::move(hosts)), m_now(now),
      m_rules(BookingRules(lab, calendar, now, user.isEmpty() ? calendar.caller.name : user).heedingLabFile()),
      m_blank(std::make_unique<Calendar>(
          Calendar{calendar.caller, calendar.holders, calendar.gpus, {}, calendar.capabilities})),
      m_blankRules(BookingRules(lab, *m_blank, now, m_rules.holder().name).heedingLabFile())
{}

SlotOffers SlotSearch::find(const SlotQuery &query) const
{
    QList<Result<Slot>> answers;
    for (const HostOverview &host : m_hosts)
        answers << earliestOn(host, cardsFor(host, query.cards), query);
    return gather(answers);
}

QList<GpuStatus> SlotSearch::cardsFor(const HostOverview &host, const HostQuery &wanted) const
{
    if (!wanted.matches(host))
        return {};
    // What the site assigns is read from the caller's login, so it says nothing about anybody else.
    const std::optional<Assignment> &assignment = host.snapshot.latest().assignment;
    const bool isConfined = assignment && assignment->gpus && m_rules.holder().name == m_calendar.caller.name;
    const QList<int> onRecord = m_calendar.gpus.presentSlots(host.host.name);

    QList<GpuStatus> cards;
    std::ranges::copy_if(host.gpus, std::back_inserter(cards), [&](const GpuStatus &card) {
        return !card.record.missing && onRecord.contains(card.record.slot) && wanted.matches(card)
               && (card.isAssigned || !isConfined);
    });
    return cards;
}

Result<Slot> SlotSearch::earliestOn(const HostOverview &host, QList<GpuStatus> cards, const SlotQuery &query) const
{
    if (query.count < 1)
        return Error::badArguments(Tr::tr("Choose at least one GPU."));
    if (m_calendar.outdatedSince)
        return Error{"server-away", Tr::tr("An old calendar cannot tell what is free.")};
    if (cards.size() < query.count)
        return cards.isEmpty() ? noSuchCards() : tooFewCards(query.count);

    const QString &name = host.host.name;
    const Instant from = std::max(query.from, m_now);
    const Instant later = std::chrono::ceil<std::chrono::minutes>(m_now + Slot::soon);
    const auto doubtOf = [&host](const GpuStatus &card) { return doubtAbout(card, host.snapshot); };
    std::ranges::stable_sort(cards, {}, doubtOf);

    Booking booking{{}, 0, m_rules.holder().name, name, {}, {from, from + query.length}, {}};
    for (const GpuStatus &card : cards.first(query.count))
        booking.gpuSlots << card.record.slot;
    // What is refused in an empty calendar, no waiting will allow.
    if (const Ruling refusal = m_blankRules.firstBroken(booking))
        return refusal->toError();

    const Interval reach{from, from + horizon + query.length};
    QList<Vacancy> vacancies;
    for (const GpuStatus &card : std::as_const(cards)) {
        const QList<Interval> barred = m_calendar.barred(name, card.record.slot, reach);
        if (leavesRoomFor(query.length, barred, reach))
            vacancies.emplaceBack(card.record.slot, m_calendar.bookings.on(name), barred,
                                  doubtOf(card) > Doubt::Unknown ? later : m_now);
    }
    if (vacancies.size() < query.count)
        return notPermitted(m_calendar.capabilities.keeper);

    QString holdup;
    for (std::optional<Instant> start = from; start; start = nextTurn(name, booking.interval.start)) {
        booking.interval.start = *start;
        moveToVacancy(booking, vacancies, query);
        if (booking.interval.start > from + horizon)
            break;
        const Ruling refusal = m_rules.firstBroken(booking);
        if (!refusal) {
            Slot slot = Slot::of(booking, host, m_now);
            slot.holdup = holdup;
            return slot;
        }
        holdup = Tr::tr("Not sooner: %1").arg(refusal->reason);
        if (refusal->code == "too-far")
            return Error{refusal->code, Tr::tr("%1 No slot starts by then.").arg(refusal->reason), refusal->kind};
    }
    return bookedOut();
}

/// With its cards clear, a booking is refused only for the holder's other bookings. This is when that can next end.
std::optional<Instant> SlotSearch::nextTurn(const QString &host, Instant after) const
{
    const Person &holder = m_rules.holder();
    std::optional<Instant> next;
    const auto consider = [&](Instant turn) {
        if (turn > after && (!next || turn < *next))
            next = turn;
    };
    for (const Booking &own : m_calendar.bookings.of(holder.name)) {
        consider(own.interval.end); // It stops counting towards the share of a host, and the number of hosts.
        if (own.host != host || !holder.limits.maxLength)
            continue;
        consider(own.interval.end + std::max(1s, holder.limits.minGap.value_or(0s))); // It stops joining from behind.
        consider(own.interval.end - *holder.limits.maxLength); // A stretch that ends with it becomes short enough.
    }
    return next;
}

SlotOffers SlotSearch::gather(const QList<Result<Slot>> &answers)
{
    QList<Slot> offers;
    Error obstacle = noSuchCards();
    for (const Result<Slot> &answer : answers) {
        if (answer)
            offers << *answer;
        else if (progressOf(answer.error()) > progressOf(obstacle))
            obstacle = answer.error();
    }
    if (offers.isEmpty())
        return {{}, obstacle};
    std::ranges::stable_sort(offers, {},
                             [](const Slot &slot) { return std::pair(slot.booking.interval.start, slot.doubt); });
    return {offers};
}

} // namespace gpudesk
