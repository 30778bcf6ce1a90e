#pragma once

#include "core/booking/Calendar.h"

namespace gpudesk {

/// The first rule that a change breaks.
struct Refusal
{
    QString code;
    QString reason;   ///< The rule, with its numbers.
    QString advice{}; ///< The nearest thing that would be allowed, if there is one.
    Error::Kind kind = Error::Kind::Refused;
    std::optional<Booking> offer{}; ///< What `advice` names, where that is a booking.

    Error toError() const { return {code, QString(reason + ' ' + advice).trimmed(), kind}; }
};

using Ruling = std::optional<Refusal>;

/// Whether `proposed` lies within the time and the GPUs of `current`. Such a change is not judged against others.
bool takesNothingNew(const Booking &proposed, const Booking &current);

/**
 * The lab's rules, applied to one change of one booking. They are pure, so the same code judges each frame of a drag
 * and, again, the ledger's write transaction.
 */
class BookingRules
{
public:
    /// How late a booking may be made: the time it takes to type or drag one.
    static constexpr Seconds grace = 5min;

    /// How far back from now a calendar must reach for the rules to see all that matters.
    static Seconds lookback(const Lab &lab);

    /// For a booking of `holder` that stands as `current`, or for a new one. `calendar` must outlive the rules.
    BookingRules(const Lab &lab, const Calendar &calendar, Instant now, const QString &holder,
                 std::optional<Booking> current = {});

    Ruling check(const Booking &proposed) const;
    Ruling checkRelease(int revision) const;
    Ruling checkCancel(int revision) const;
    Ruling checkRestore(int revision) const;
    /// As check(), without the search for advice, which takes a hundred times as long.
    Ruling firstBroken(const Booking &proposed) const;
    /// Whether firstBroken() finds nothing. In a full calendar it is far quicker, as it puts no overlap into words.
    bool allows(const Booking &proposed) const;

    /// The same with the lab file's rules, also where the ledger does not enforce those.
    BookingRules heedingLabFile() const;
    /// The same, but check() looks for no advice.
    BookingRules withoutAdvice() const;
    /// For what is allowed: the first rule of the lab file that it breaks all the same, or empty.
    QString caution(const Booking &proposed) const;

    const Person &holder() const { return m_holder; }
    int mostGpusOn(const QString &host) const;

    /// What the rules would accept in place of `proposed`: less of it, other GPUs of its host, or another time.
    std::optional<Booking> nearestAllowed(const Booking &proposed) const;

private:
    Ruling checkPeople(const Booking &proposed) const;
    Ruling checkPowers(const Booking &proposed) const;
    Ruling checkShape(const Booking &proposed) const;
    Ruling checkAuthority(int revision) const;
    Ruling checkAccess(const Booking &proposed) const;
    Ruling checkAccessOf(const Person &person, const QString &host) const;
    Ruling checkBan(const Person &person) const;
    Ruling checkPast(const Booking &proposed) const;
    Ruling checkDuration(const Booking &proposed) const;
    Ruling checkPermits(const Booking &proposed) const;
    Ruling checkLength(const Booking &proposed) const;
    Ruling checkAhead(const Booking &proposed) const;
    Ruling checkOverlap(const Booking &proposed) const;
    Ruling checkHostShare(const Booking &proposed) const;
    Ruling checkHostCount(const Booking &proposed) const;

    bool hasStarted() const { return m_current && m_current->interval.start <= m_now; }
    const Booking *firstInTheWay(const Booking &proposed) const;
    bool isInTheWay(const Booking &other, const Booking &proposed) const;
    QList<Booking> ownBookingsAround(const Interval &interval) const;
    Interval stretchAround(const Booking &proposed, Seconds gap) const;
    QList<QList<Booking>> ownBookingsAtEachPeak(const Interval &interval) const;
    Refusal byLabFile(const QString &code, const QString &reason, const QString &advice = {}) const;
    Limits limitsFor(const Booking &proposed) const;
    QString holderTitle() const;
    QString whomToAsk() const;
    QString when(Instant instant) const { return formatInstant(instant, m_lab.timeZone); }

    Booking clampedToLimits(Booking booking) const;
    std::optional<Booking> withLatestEnd(Booking booking) const;
    std::optional<Booking> onOtherGpus(Booking booking) const;
    std::optional<Booking> atNearestTime(Booking booking) const;
    QString adviceFor(const Booking &proposed, const std::optional<Booking> &nearest) const;

    const Lab &m_lab;
    const Calendar &m_calendar;
    Instant m_now;
    Person m_holder;
    std::optional<Booking> m_current;
    bool m_advises = true;
    bool m_heedsLabFile = m_calendar.capabilities.enforcesLabRules;
};

} // namespace gpudesk
