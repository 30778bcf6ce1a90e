#include "ui/calendar/CalendarWording.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

QString kindWord(Booking::Kind kind)
{
    if (kind == Booking::Kind::Personal)
        return {};
    return kind == Booking::Kind::Class ? Tr::tr("Class") : Tr::tr("Maintenance");
}

QString briefStateTitle(GpuState state)
{
    switch (state) {
    case GpuState::BookedIdle:
        return Tr::tr("Idle");
    case GpuState::Unbooked:
        return Tr::tr("Unbooked");
    case GpuState::Intruded:
        return Tr::tr("Non-holder");
    default:
        return stateTitle(state);
    }
}

QString describeInFull(const Booking &booking, const Calendar &calendar, const QTimeZone &zone)
{
    QStringList lines{joinDotted({kindWord(booking.kind), booking.user, booking.title}),
                      booking.describe(calendar.gpus, zone)};
    if (!booking.coHolders.isEmpty())
        lines << Tr::tr("Held with %1").arg(booking.coHolders.join(", "));
    if (!booking.series.isEmpty())
        lines << Tr::tr("One of several that were booked together");
    for (const Booking &other : calendar.clashesWith(booking)) {
        const QString time = formatInterval(other.interval, zone);
        lines << (other.kind == Booking::Kind::Maintenance
                      ? Tr::tr("Hit by maintenance, %1").arg(time)
                      : Tr::tr("Hits the booking of %1, %2").arg(other.user, time));
    }
    return lines.join('\n');
}

QString describeFolded(const CalendarRow &row, const Calendar &calendar, Instant instant, const QTimeZone &zone)
{
    constexpr qsizetype mostListed = 8;
    QStringList lines;
    for (const QString &host : row.summed) {
        for (const Booking &booking : calendar.bookings.on(host, {instant, instant})) {
            if (booking.interval.contains(instant))
                lines << joinDotted({booking.user, booking.describe(calendar.gpus, zone)});
        }
    }
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << Tr::tr("and %1 more").arg(lines.size() - mostListed);
    if (lines.isEmpty())
        lines << Tr::tr("Nothing is booked here then.");
    return (lines << Tr::tr("Click to unfold.")).join('\n');
}

} // namespace gpudesk
