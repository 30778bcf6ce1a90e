#include "core/watch/OwnBookings.h"

#include "core/base/Tr.h"
#include "core/booking/Scheduled.h"
#include "core/watch/GpuStatus.h"

#include <algorithm>
#include <tuple>

namespace gpudesk {

QList<Booking> ownBookings(const Lab &lab, const Calendar &calendar, const HostSource &hosts, Instant now)
{
    QList<Booking> own;
    for (const LabHost &host : lab.hosts) {
        const HostSnapshot snapshot = hosts.snapshot(host.name);
        for (const Booking &booking : calendar.bookings.on(host.name)) {
            if (booking.interval.end > now && booking.kind != Booking::Kind::Maintenance && !isScheduledId(booking.id)
                && isForCaller(booking, calendar.caller, snapshot.latest()))
                own << booking;
        }
    }
    const QString here = lab.localHost().name;
    std::ranges::stable_sort(own, {}, [&](const Booking &booking) {
        const bool isAhead = booking.interval.start > now;
        return std::tuple(isAhead, isAhead ? booking.interval.start : booking.interval.end, booking.host != here);
    });
    return own;
}

QList<Booking> lessonOf(const Booking &booking, QList<Booking> bookings)
{
    bookings.removeIf([&](const Booking &other) {
        return booking.series.isEmpty() ? other.id != booking.id
                                        : other.series != booking.series || other.interval != booking.interval;
    });
    return bookings;
}

QString describePlace(const Lab &lab, const GpuTable &gpus, const QList<Booking> &lesson)
{
    const Booking &first = lesson.first();
    if (lesson.size() == 1)
        return first.host + ", " + gpus.describe(first.host, first.gpuSlots);
    QStringList groups;
    for (const Booking &booking : lesson)
        groups << (lab.host(booking.host) ? lab.host(booking.host)->group : QString());
    groups.removeDuplicates();
    return groups.size() == 1 && !groups.first().isEmpty() ? groups.first() : Tr::tr("%1 hosts").arg(lesson.size());
}

} // namespace gpudesk
