#include "core/booking/Calendar.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {

Person Calendar::holder(const Lab &lab, const QString &user) const
{
    if (user == caller.name)
        return caller;
    return holders.contains(user) ? holders.value(user) : personIn(lab, user, {});
}

QList<Interval> Calendar::barred(const QString &host, int slot, const Interval &period) const
{
    return permits ? permits->barred(host, slot, period) : QList<Interval>();
}

QString Calendar::ageWarning(const QTimeZone &zone, Instant now) const
{
    if (!outdatedSince)
        return {};
    const Seconds age = std::max(1min, std::chrono::ceil<std::chrono::minutes>(now - *outdatedSince));
    return Tr::tr("This calendar is old: it is from %1, %2 ago. Nothing can be booked or changed until the server "
                  "answers.")
        .arg(formatInstant(*outdatedSince, zone), formatDuration(age));
}

QList<Booking> Calendar::within(Scope scope, const Booking &booking, Instant now) const
{
    if (scope == Scope::Booking || booking.series.isEmpty())
        return {booking};
    QList<Booking> found = bookings.of(booking.user);
    found.removeIf([&](const Booking &other) {
        const bool isInScope =
            scope == Scope::Series ? other.interval.end > now : other.interval.start == booking.interval.start;
        return other.series != booking.series || !isInScope;
    });
    return found;
}

QList<Booking> Calendar::clashesWith(const Booking &booking) const
{
    QList<Booking> found;
    std::ranges::copy_if(bookings.on(booking.host, booking.interval), std::back_inserter(found),
                         [&](const Booking &other) { return other.clashesWith(booking) && other.id != booking.id; });
    return found;
}

} // namespace gpudesk
