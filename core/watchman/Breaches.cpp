#include "core/watchman/Breaches.h"

#include "core/base/Text.h"
#include "core/watch/GpuStatus.h"
#include "core/watch/Ownership.h"

#include <algorithm>

namespace gpudesk {
namespace {

constexpr qsizetype mostProgramsNamed = 8;
constexpr qsizetype longestProgramName = 80;

/// The latest booking of that card from which the work goes on.
const Booking *bookingOverrunBy(const CardUse::Work &work, const QString &host, int slot, const BookingList &bookings,
                                Instant now)
{
    const Booking *latest = nullptr;
    for (const Booking &booking : bookings.on(host, {now - GpuStatus::longestOverrun, now})) {
        const Instant end = booking.interval.end;
        // Not knowing somebody's groups excuses them in a class, but does not make them its student afterwards.
        Occupant occupant = work.occupant;
        occupant.groups = occupant.groups.value_or(QStringList());
        if (booking.kind != Booking::Kind::Maintenance && booking.gpuSlots.contains(slot) && end <= now
            && now - end < GpuStatus::longestOverrun && occupant.mayUse(booking)
            && mayCarryOnFrom(end, work.process, now))
            latest = &booking;
    }
    return latest;
}

std::optional<Incident> breachBy(const CardUse::Work &work, const LabHost &host, const CardUse &card,
                                 const BookingList &bookings, Instant now)
{
    const Tenure tenure = Tenure::of(bookings, host.name, card.slot, now);
    const Booking *ruling = tenure.ruling();
    const QString program = printable(work.process.program()).trimmed().left(longestProgramName);
    Incident breach{.host = host.name,
                    .gpus = {card.index},
                    .user = work.occupant.name,
                    .holder = ruling ? ruling->user : QString(),
                    .bookingId = ruling ? ruling->id : QString(),
                    .programs = program.isEmpty() ? QStringList() : QStringList{program},
                    .seen = {now, now}};
    const auto as = [&breach](Incident::Kind kind) {
        breach.kind = kind;
        return std::optional(breach);
    };

    const bool isFreeForAll = !ruling && host.booking == BookingPolicy::Optional;
    if (work.occupant.name.isEmpty()) // Maintenance is when root is expected.
        return isFreeForAll || tenure.maintenance ? std::nullopt : as(Incident::Kind::Unattributed);
    if (tenure.admits(work.occupant))
        return std::nullopt;
    if (const Booking *ended = bookingOverrunBy(work, host.name, card.slot, bookings, now)) {
        breach.bookingId = ended->id;
        return as(Incident::Kind::Overrun);
    }
    if (ruling)
        return as(Incident::Kind::Intrusion);
    if (isFreeForAll)
        return std::nullopt;
    return as(host.booking == BookingPolicy::Recommended ? Incident::Kind::Unannounced : Incident::Kind::Unbooked);
}

/// A class is never idle: its lecturer cannot know which seats will be taken.
std::optional<Incident> idlenessOf(const Booking &booking, const QList<CardUse> &cards, const BookingList &bookings,
                                   Instant now)
{
    if (booking.kind != Booking::Kind::Personal || endsIdleness(booking.id, cards, bookings, now))
        return std::nullopt;
    QList<int> idle;
    for (const CardUse &card : cards) {
        if (card.state == CardUse::State::Idle && booking.gpuSlots.contains(card.slot))
            idle << card.index;
    }
    if (idle.size() < booking.gpuSlots.size())
        return std::nullopt;
    std::ranges::sort(idle);
    return Incident{.kind = Incident::Kind::Idle,
                    .host = booking.host,
                    .gpus = idle,
                    .user = booking.user,
                    .bookingId = booking.id,
                    .seen = {now, now}};
}

} // namespace

QList<Incident> breachesOn(const LabHost &host, const QList<CardUse> &cards, const BookingList &bookings, Instant now)
{
    QList<Incident> breaches;
    const auto add = [&breaches](const std::optional<Incident> &breach) {
        if (!breach)
            return;
        const auto same =
            std::ranges::find_if(breaches, [&](const Incident &each) { return isSameMatter(each, *breach); });
        if (same == breaches.end())
            breaches << *breach;
        else
            widen(*same, *breach);
    };
    for (const CardUse &card : cards) {
        for (const CardUse::Work &work : card.work)
            add(breachBy(work, host, card, bookings, now));
    }
    for (const Booking &booking : bookings.on(host.name, {now, now}))
        add(idlenessOf(booking, cards, bookings, now));
    return breaches;
}

bool isSameMatter(const Incident &one, const Incident &other)
{
    return one.kind == other.kind && one.host == other.host && one.user == other.user && one.holder == other.holder
           && (one.kind != Incident::Kind::Idle || one.bookingId == other.bookingId);
}

void widen(Incident &incident, const Incident &more)
{
    for (const int index : more.gpus) {
        if (!incident.gpus.contains(index))
            incident.gpus << index;
    }
    std::ranges::sort(incident.gpus);
    for (const QString &program : more.programs) {
        if (incident.programs.size() < mostProgramsNamed && !incident.programs.contains(program))
            incident.programs << program;
    }
}

bool endsIdleness(const QString &bookingId, const QList<CardUse> &cards, const BookingList &bookings, Instant now)
{
    const Booking *booking = bookings.find(bookingId);
    if (!booking || !booking->interval.contains(now))
        return true;
    const auto isBusy = [booking](const CardUse &card) {
        return card.state == CardUse::State::Busy && booking->gpuSlots.contains(card.slot);
    };
    const auto isUnderMaintenance = [&](int slot) {
        return Tenure::of(bookings, booking->host, slot, now).maintenance != nullptr;
    };
    return std::ranges::any_of(cards, isBusy) || std::ranges::any_of(booking->gpuSlots, isUnderMaintenance);
}

} // namespace gpudesk
