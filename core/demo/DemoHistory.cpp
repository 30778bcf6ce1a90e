#include "core/demo/DemoHistory.h"

#include "core/demo/Demo.h"
#include "core/demo/SimulatedHost.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gpudesk {
namespace {

using Hours = std::chrono::hours;

/// The bookings of demoBookings() all begin after this, and those of demoPast() end before it.
constexpr Hours demoPresent = 40h;
constexpr Hours demoPastLength = 70 * 24h;
constexpr Hours leastIdleIncident = 18h;

Interval hoursAgo(int from, int until, Instant now)
{
    const Instant hour = std::chrono::floor<Hours>(now);
    return {hour - 1h * from, hour - 1h * until};
}

bool wasUnreachable(const QString &host, Instant instant, Instant now)
{
    return (host == "vinnana.kask" && hoursAgo(16, 11, now).contains(instant))
           || (host == "apl13.maas" && hoursAgo(330, 230, now).contains(instant))
           || (host == "sanna.kask" && hoursAgo(760, 700, now).contains(instant));
}

/// Work often ends before its booking does, and some people's more than others'.
Instant endOfWork(const Booking &booking, Instant now)
{
    if (isIdleInDemo(booking))
        return booking.interval.start;
    if (booking.interval.end > now - demoPresent)
        return booking.interval.end;
    const auto hoursBack = static_cast<quint32>((now - booking.interval.start) / 1h);
    const int diligence = QRandomGenerator(static_cast<quint32>(qHash(booking.user, 0))).bounded(15, 90);
    const int percent = std::min(100, diligence + QRandomGenerator(hoursBack).bounded(45));
    return booking.interval.start + std::chrono::floor<Hours>(booking.interval.length() * percent / 100);
}

/// None of these is still going on, and only the intrusion lies within a booking.
QList<Incident> inventOffences(const BookingList &bookings, Instant now)
{
    using Kind = Incident::Kind;
    const auto offence = [&](Kind kind, const QString &user, const QString &host, const QList<int> &gpus, int from,
                             int until) {
        Incident incident{0, kind, host, gpus, user, {}, {}, {"python3"}, hoursAgo(from, until, now), true};
        const Instant at = incident.seen.start - (kind == Kind::Overrun ? 1s : 0s);
        if (const Booking *booking = Tenure::of(bookings, host, gpus.first(), at).booking) {
            incident.bookingId = booking->id;
            incident.holder = kind == Kind::Intrusion ? booking->user : QString();
        }
        return incident;
    };
    return {offence(Kind::Unbooked, "student11", "apl13.maas", {2}, 1150, 1141),
            offence(Kind::Unattributed, {}, "apl16.maas", {1}, 410, 396),
            offence(Kind::Unbooked, "student16", "sanna.kask", {6, 7}, 220, 203),
            offence(Kind::Unbooked, "student16", "sanna.kask", {6, 7}, 75, 52),
            offence(Kind::Unannounced, "student9", "apl12.maas", {0}, 38, 33),
            offence(Kind::Intrusion, "student16", "sanna.kask", {2}, 8, 5),
            offence(Kind::Overrun, "student6", "apl12.maas", {0}, 6, 4)};
}

std::optional<Incident> idlenessOf(const Booking &booking, Instant now)
{
    const Interval idle{endOfWork(booking, now), std::min(booking.interval.end, now)};
    if (!isIdleInDemo(booking)
        && (idle.length() < leastIdleIncident || wasUnreachable(booking.host, idle.start, now)
            || wasUnreachable(booking.host, idle.end, now)))
        return {};
    return Incident{0,    Incident::Kind::Idle, booking.host, booking.gpuSlots, booking.user, {}, booking.id, {},
                    idle, idle.end < now};
}

/// `work.user` computes until `busyUntil`. Only the last days are worth the detail that a zoomed calendar shows.
QList<Sighting> sightingsOfWork(const Booking &work, Instant busyUntil, Instant now)
{
    const Seconds step = work.interval.end > now - demoPresent ? 15min : 3h;
    const Instant end = std::min(work.interval.end, now);
    QList<Sighting> sightings;
    for (Instant start = work.interval.start, next; start < end; start = next) {
        const bool isBusy = start < busyUntil;
        next = std::min({start + step, end, isBusy ? busyUntil : end});
        for (const int slot : wasUnreachable(work.host, start, now) ? QList<int>() : work.gpuSlots) {
            Sighting &seen = sightings.emplaceBack(Sighting{work.host, slot, {start, next}});
            if (tellsItsLoad(work.host, slot))
                seen.percent = isBusy ? simulateLoad(work.host, slot, start) : 0;
            if (isBusy)
                seen.occupants.append({work.user, QStringList()});
        }
    }
    return sightings;
}

void addOffence(QList<Sighting> &sightings, const Incident &offence, Instant now)
{
    if (offence.kind != Incident::Kind::Intrusion) {
        const Booking work{{}, 0, offence.user, offence.host, offence.gpus, offence.seen, {}};
        sightings += sightingsOfWork(work, offence.seen.end, now);
        return;
    }
    for (Sighting &seen : sightings) {
        if (seen.host == offence.host && offence.gpus.contains(seen.slot) && offence.seen.overlaps(seen.interval))
            seen.occupants.append({offence.user, QStringList()});
    }
}

} // namespace

QList<Booking> demoPast(const QString &user, Instant now)
{
    // Each person keeps to one place, so that no two bookings clash and nobody is over a limit.
    const QList<Booking> habits{{{}, 0, user, "sanna.kask", {0, 1}, {}, "segmentation"},
                                {{}, 0, "student1", "sanna.kask", {2}, {}, "simulation"},
                                {{}, 0, "student2", "sanna.kask", {3}, {}, "classifier"},
                                {{}, 0, "student3", "sanna.kask", {4, 5}, {}, "parameter sweep"},
                                {{}, 0, "student4", "apl11.maas", {0}, {}, "thesis"},
                                {{}, 0, "student6", "apl12.maas", {0}, {}, "lab 3"},
                                {{}, 0, "student10", "apl13.maas", {0}, {}, "speech model"},
                                {{}, 0, "student12", "apl16.maas", {0}, {}, "project"},
                                {{}, 0, "student13", "vinnana.kask", {0, 1}, {}, "fluid dynamics"}};
    const Instant hour = std::chrono::floor<Hours>(now);
    QRandomGenerator dice(527);
    QList<Booking> past;
    for (Booking booking : habits) {
        for (Instant end = hour - demoPresent - 1h * dice.bounded(1, 90); end > hour - demoPastLength;) {
            booking.interval = {end - 1h * dice.bounded(10, 72), end};
            past << booking;
            end = booking.interval.start - 1h * dice.bounded(30, 240);
        }
    }
    return past;
}

QList<Ban> demoBans(Instant now)
{
    return {{"student11", "Rendering on apl13.maas without a booking", hoursAgo(1130, 1058, now), "admin1"},
            {"student16", "Took a booked GPU on sanna.kask, after two warnings", hoursAgo(4, -164, now), "admin1"}};
}

DemoHistory DemoHistory::of(const BookingList &bookings, Instant now)
{
    DemoHistory history{.incidents = inventOffences(bookings, now), .bans = demoBans(now)};
    for (const Booking &booking : bookings)
        history.sightings += sightingsOfWork(booking, endOfWork(booking, now), now);
    for (const Booking &work : demoUnbookedWork(now))
        history.sightings += sightingsOfWork(work, now, now);
    for (const Incident &offence : std::as_const(history.incidents))
        addOffence(history.sightings, offence, now);

    for (const Booking &booking : bookings) {
        if (const std::optional<Incident> idle = idlenessOf(booking, now))
            history.incidents << *idle;
    }
    std::ranges::sort(history.incidents, {}, [](const Incident &incident) { return incident.seen.start; });
    return history;
}

} // namespace gpudesk
