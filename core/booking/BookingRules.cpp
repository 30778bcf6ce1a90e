#include "core/booking/BookingRules.h"

#include "core/base/Tr.h"
#include "core/booking/Scheduled.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

constexpr int longestSeriesId = 64;

Refusal malformed(const QString &reason)
{
    return {"bad-arguments", reason, {}, Error::Kind::BadInput};
}

Refusal changedMeanwhile()
{
    return {"stale", Tr::tr("Somebody changed the booking meanwhile."), Tr::tr("Look at it, and try again.")};
}

} // namespace

bool takesNothingNew(const Booking &proposed, const Booking &current)
{
    return proposed.host == current.host && std::ranges::includes(current.gpuSlots, proposed.gpuSlots)
           && proposed.interval.start >= current.interval.start && proposed.interval.end <= current.interval.end;
}

BookingRules::BookingRules(const Lab &lab, const Calendar &calendar, Instant now, const QString &holder,
                           std::optional<Booking> current)
    : m_lab(lab), m_calendar(calendar), m_now(now), m_holder(calendar.holder(lab, holder)),
      m_current(std::move(current))
{}

Ruling BookingRules::check(const Booking &proposed) const
{
    Ruling ruling = firstBroken(proposed);
    if (m_advises && ruling && ruling->advice.isEmpty() && ruling->kind == Error::Kind::Refused
        && ruling->code != "unsupported") {
        ruling->offer = nearestAllowed(proposed);
        ruling->advice = adviceFor(proposed, ruling->offer);
    }
    return ruling;
}

Ruling BookingRules::checkRelease(int revision) const
{
    if (Ruling ruling = checkAuthority(revision))
        return ruling;
    if (!hasStarted())
        return Refusal{"past", Tr::tr("The booking has not started yet."), Tr::tr("Cancel it instead.")};
    if (m_current->interval.end <= m_now)
        return Refusal{"past", Tr::tr("The booking ended on %1.").arg(when(m_current->interval.end))};
    return {};
}

Ruling BookingRules::checkCancel(int revision) const
{
    if (Ruling ruling = checkAuthority(revision))
        return ruling;
    if (m_current->interval.end <= m_now)
        return Refusal{"past", Tr::tr("The booking ended on %1.").arg(when(m_current->interval.end))};
    if (hasStarted())
        return Refusal{"past", Tr::tr("The booking has started already."), Tr::tr("Release it instead.")};
    return {};
}

Ruling BookingRules::checkRestore(int revision) const
{
    if (Ruling ruling = checkAuthority(revision); ruling && ruling->code == "forbidden")
        return ruling;
    if (!m_current->cancelled || m_current->revision != revision)
        return changedMeanwhile();
    Booking restored = *m_current;
    restored.cancelled = false;
    // A co-holder may cancel it, and so may take that back.
    Calendar calendar = m_calendar;
    if (restored.isHeldBy(calendar.caller.name))
        calendar.caller = m_holder;
    BookingRules anew(m_lab, calendar, m_now, m_holder.name);
    anew.m_advises = m_advises;
    return anew.check(restored);
}

Ruling BookingRules::firstBroken(const Booking &proposed) const
{
    if (Ruling ruling = checkAuthority(proposed.revision))
        return ruling;
    if (Ruling ruling = checkUnscheduled(m_lab, proposed))
        return ruling;
    for (const auto rule : {&BookingRules::checkPowers, &BookingRules::checkShape, &BookingRules::checkPeople}) {
        if (Ruling ruling = (this->*rule)(proposed))
            return ruling;
    }
    if (m_calendar.outdatedSince)
        return Refusal{"server-away", m_calendar.ageWarning(m_lab.timeZone, m_now), {}, Error::Kind::Failed};
    // Limits may have tightened since a booking was made. That must not stop its holder from giving some of it back.
    if (m_current && takesNothingNew(proposed, *m_current)) {
        const bool holdsTheSame = proposed.interval == m_current->interval && proposed.gpuSlots == m_current->gpuSlots;
        if (holdsTheSame)
            return {};
        const Ruling ruling = checkPast(proposed);
        return ruling ? ruling : checkDuration(proposed);
    }

    for (const auto rule :
         {&BookingRules::checkAccess, &BookingRules::checkPast, &BookingRules::checkDuration,
          &BookingRules::checkLength, &BookingRules::checkAhead, &BookingRules::checkPermits,
          &BookingRules::checkOverlap, &BookingRules::checkHostShare, &BookingRules::checkHostCount}) {
        if (Ruling ruling = (this->*rule)(proposed))
            return ruling;
    }
    return {};
}

bool BookingRules::allows(const Booking &proposed) const
{
    const bool onlyGivesBack = m_current && takesNothingNew(proposed, *m_current);
    return (onlyGivesBack || !firstInTheWay(proposed)) && !firstBroken(proposed);
}

BookingRules BookingRules::heedingLabFile() const
{
    BookingRules strict = *this;
    strict.m_heedsLabFile = true;
    return strict;
}

BookingRules BookingRules::withoutAdvice() const
{
    BookingRules terse = *this;
    terse.m_advises = false;
    return terse;
}

QString BookingRules::caution(const Booking &proposed) const
{
    const Ruling ruling = m_heedsLabFile ? Ruling() : heedingLabFile().firstBroken(proposed);
    return ruling ? ruling->toError().message : QString();
}

Ruling BookingRules::checkAuthority(int revision) const
{
    if (Ruling ruling = m_current && isScheduledId(m_current->id) ? checkUnscheduled(m_lab, *m_current) : Ruling())
        return ruling;
    const Person &caller = m_calendar.caller;
    if (caller.name != m_holder.name && !caller.admin && !(m_current && m_current->isHeldBy(caller.name))) {
        return Refusal{"forbidden", Tr::tr("Only an administrator may act for %1.").arg(m_holder.name),
                       Tr::tr("Ask them, or an administrator.")};
    }
    if (m_current && m_current->cancelled)
        return Refusal{"stale", Tr::tr("The booking has been cancelled."), Tr::tr("Make a new one.")};
    if (m_current && m_current->revision != revision)
        return changedMeanwhile();
    return {};
}

Ruling BookingRules::checkPowers(const Booking &proposed) const
{
    if (const std::optional<Error> obstacle = m_calendar.capabilities.obstacleTo(proposed))
        return Refusal{obstacle->code, obstacle->message};
    const Person &caller = m_calendar.caller;
    if (caller.admin)
        return {};
    if (proposed.kind == Booking::Kind::Maintenance)
        return Refusal{"forbidden", Tr::tr("Only an administrator may plan maintenance."), whomToAsk()};
    if (proposed.kind == Booking::Kind::Class && !m_holder.classes
        && !(m_current && takesNothingNew(proposed, *m_current)))
        return Refusal{"forbidden", Tr::tr("%1 may not book classes.").arg(holderTitle()), whomToAsk()};
    if (!m_current || caller.name == m_holder.name)
        return {};

    QStringList others = m_current->coHolders;
    others.removeAll(caller.name);
    if (proposed.coHolders != m_current->coHolders && proposed.coHolders != others) {
        return Refusal{"forbidden", Tr::tr("Only %1 may choose the booking's co-holders.").arg(m_holder.name),
                       Tr::tr("Ask them, or an administrator.")};
    }
    return {};
}

Ruling BookingRules::checkShape(const Booking &proposed) const
{
    if (const Result<LabHost> host = m_lab.requireHost(proposed.host); !host)
        return malformed(host.error().message);
    if (proposed.gpuSlots.isEmpty())
        return malformed(Tr::tr("Choose at least one GPU."));
    for (const int slot : proposed.gpuSlots) {
        const std::optional<GpuRecord> gpu = m_calendar.gpus.find(proposed.host, slot);
        if (!gpu || proposed.gpuSlots.count(slot) > 1)
            return malformed(Tr::tr("%1 has no such GPUs.").arg(proposed.host));
        if (gpu->missing && !(m_current && m_current->holds(proposed.host, slot)))
            return malformed(Tr::tr("GPU %1 is missing from %2.").arg(QString::number(gpu->index), proposed.host));
    }
    if (proposed.interval.length() <= 0s && !(m_current && proposed.interval == m_current->interval))
        return malformed(Tr::tr("A booking must end after it starts."));
    // Others may count characters more generously, and a title that they have accepted stays good.
    const bool isRetitled = !m_current || m_current->title != proposed.title;
    if (const int most = m_calendar.capabilities.longestTitle; proposed.title.size() > most && isRetitled)
        return malformed(Tr::tr("A title can have at most %1 characters.").arg(most));
    return {};
}

Ruling BookingRules::checkPeople(const Booking &proposed) const
{
    if (proposed.coHolders.size() > Booking::mostCoHolders)
        return malformed(Tr::tr("A booking can have at most %1 co-holders.").arg(Booking::mostCoHolders));
    if (proposed.students.size() > Booking::mostStudents)
        return malformed(
            Tr::tr("A class can list at most %L1 students. Name their Unix group instead.").arg(Booking::mostStudents));
    if (proposed.kind != Booking::Kind::Class && !(proposed.students.isEmpty() && proposed.studentGroup.isEmpty()))
        return malformed(Tr::tr("Only a class has students."));
    if (proposed.series.size() > longestSeriesId)
        return malformed(Tr::tr("The id of a series can have at most %1 characters.").arg(longestSeriesId));

    QStringList names = proposed.coHolders + proposed.students;
    if (!m_current && m_holder.name != m_calendar.caller.name)
        names << m_holder.name;
    if (const auto odd = std::ranges::find_if_not(names, isLoginName); odd != names.end())
        return malformed(Tr::tr("\"%1\" is not a login name.").arg(*odd));
    if (!proposed.studentGroup.isEmpty() && !isLoginName(proposed.studentGroup))
        return malformed(Tr::tr("\"%1\" is not the name of a Unix group.").arg(proposed.studentGroup));

    // Sharing a booking must be no way into a closed host, or around a ban.
    for (const QString &name : proposed.coHolders) {
        const bool isNew = !m_current || m_current->host != proposed.host || !m_current->coHolders.contains(name);
        if (Ruling ruling = isNew ? checkAccessOf(m_calendar.holder(m_lab, name), proposed.host) : Ruling())
            return ruling;
    }
    return {};
}

Ruling BookingRules::checkAccess(const Booking &proposed) const
{
    if (proposed.kind == Booking::Kind::Maintenance)
        return {};
    if (Ruling ruling = checkAccessOf(m_holder, proposed.host))
        return ruling;
    return m_calendar.caller.admin ? Ruling() : checkBan(m_calendar.caller); // They may be a co-holder.
}

Ruling BookingRules::checkBan(const Person &person) const
{
    if (!person.ban || person.ban->period.end <= m_now)
        return {};
    return Refusal{"banned", person.ban->describe(m_lab.timeZone), whomToAsk()};
}

Ruling BookingRules::checkAccessOf(const Person &person, const QString &host) const
{
    if (Ruling ruling = checkBan(person))
        return ruling;
    if (m_heedsLabFile && !person.mayUse(*m_lab.host(host)))
        return byLabFile("closed", Tr::tr("%1 is closed to %2.").arg(host, person.name), whomToAsk());
    return {};
}

Ruling BookingRules::checkPast(const Booking &proposed) const
{
    if (!hasStarted()) {
        if (proposed.interval.start < m_now - grace || proposed.interval.end <= m_now)
            return Refusal{"past", Tr::tr("A booking cannot lie in the past: it is %1 now.").arg(when(m_now))};
        return {};
    }
    if (m_current->interval.end <= m_now) {
        return Refusal{"past", Tr::tr("The booking ended on %1.").arg(when(m_current->interval.end)),
                       Tr::tr("Make a new one.")};
    }
    if (proposed.interval.start != m_current->interval.start || proposed.host != m_current->host
        || proposed.gpuSlots != m_current->gpuSlots) {
        return Refusal{"past", Tr::tr("A running booking can change only its end and its title."),
                       Tr::tr("Release it, and make a new one.")};
    }
    if (proposed.interval.end < m_now)
        return Refusal{"past", Tr::tr("Time that has elapsed cannot be given back."),
                       Tr::tr("Release it to end it now.")};
    return {};
}

Ruling BookingRules::checkPermits(const Booking &proposed) const
{
    const QString &keeper = m_calendar.capabilities.keeper;
    if (m_calendar.permits && !m_calendar.permits->knows(proposed.host))
        return Refusal{"not-permitted", Tr::tr("%1 knows no GPU of %2.").arg(keeper, proposed.host), whomToAsk()};
    for (const int slot : proposed.gpuSlots) {
        const QList<Interval> barred = m_calendar.barred(proposed.host, slot, proposed.interval);
        if (barred.isEmpty())
            continue;
        return Refusal{"not-permitted", Tr::tr("%1 does not permit you %2 of %3 for %4.")
                                            .arg(keeper, m_calendar.gpus.describe(proposed.host, {slot}), proposed.host,
                                                 formatInterval(barred.first(), m_lab.timeZone))};
    }
    return {};
}

Ruling BookingRules::checkOverlap(const Booking &proposed) const
{
    const Booking *other = firstInTheWay(proposed);
    if (!other)
        return {};
    QList<int> shared;
    std::ranges::set_intersection(other->gpuSlots, proposed.gpuSlots, std::back_inserter(shared));
    const QString gpus = m_calendar.gpus.describe(other->host, shared);
    const QString time = formatInterval(other->interval, m_lab.timeZone);
    if (other->kind == Booking::Kind::Maintenance)
        return Refusal{"overlap", Tr::tr("Maintenance takes %1 of %2 for %3.").arg(gpus, other->host, time)};
    return Refusal{"overlap", Tr::tr("%1 has booked %2 of %3 for %4.").arg(other->user, gpus, other->host, time)};
}

const Booking *BookingRules::firstInTheWay(const Booking &proposed) const
{
    for (const Booking &other : m_calendar.bookings.on(proposed.host, proposed.interval)) {
        if (isInTheWay(other, proposed))
            return &other;
    }
    return nullptr;
}

bool BookingRules::isInTheWay(const Booking &other, const Booking &proposed) const
{
    if (!other.clashesWith(proposed) || (m_current && other.id == m_current->id))
        return false;
    if (proposed.kind == Booking::Kind::Maintenance)
        return other.kind == Booking::Kind::Maintenance;
    if (other.kind != Booking::Kind::Maintenance || !m_current)
        return true;
    // Maintenance that was laid over a booking does not keep it from growing elsewhere.
    Booking common = proposed;
    common.gpuSlots.removeIf([&other](int slot) { return !other.gpuSlots.contains(slot); });
    common.interval = {std::max(proposed.interval.start, other.interval.start),
                       std::min(proposed.interval.end, other.interval.end)};
    return !takesNothingNew(common, *m_current);
}

Refusal BookingRules::byLabFile(const QString &code, const QString &reason, const QString &advice) const
{
    const Capabilities &ledger = m_calendar.capabilities;
    if (ledger.enforcesLabRules)
        return {code, reason, advice};
    return {code, reason, Tr::tr("That is the lab's rule, which %1 does not enforce.").arg(ledger.keeper)};
}

QString BookingRules::whomToAsk() const
{
    return Tr::tr("Ask %1.").arg(m_lab.contact.isEmpty() ? Tr::tr("an administrator") : m_lab.contact);
}

QString BookingRules::holderTitle() const
{
    if (m_holder.roles.isEmpty())
        return m_holder.name;
    return Tr::tr("The %1 role").arg(m_holder.roles.join('/'));
}

} // namespace gpudesk
