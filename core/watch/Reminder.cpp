#include "core/watch/Reminder.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/watch/OwnBookings.h"

#include <algorithm>

namespace gpudesk {
namespace {

enum class Occasion { Start, End };

bool passesOn(const Booking &earlier, const Booking &later)
{
    return earlier.host == later.host && earlier.interval.end == later.interval.start && earlier.kind == later.kind
           && earlier.gpuSlots == later.gpuSlots;
}

/// Somebody who books ten minutes is not told at once that they are nearly over.
Interval whenDue(Occasion occasion, const Interval &booked, const LeadTimes &lead)
{
    if (occasion == Occasion::Start)
        return {booked.start - lead.start, booked.start};
    return {booked.end - std::min(lead.end, booked.length() / 2), booked.end};
}

Reminder reminderOf(Occasion occasion, const Interval &due, const QList<Booking> &lesson, const Lab &lab,
                    const GpuTable &gpus)
{
    const Booking &booking = lesson.first();
    const bool isStart = occasion == Occasion::Start;
    const QString place = describePlace(lab, gpus, lesson);
    const QString subject = lesson.size() == 1 ? booking.id + ' ' + booking.host : booking.series;
    const QString title = booking.kind == Booking::Kind::Class
                              ? (isStart ? Tr::tr("Your class starts at %1") : Tr::tr("Your class ends at %1"))
                              : (isStart ? Tr::tr("Your booking starts at %1") : Tr::tr("Your booking ends at %1"));
    return {QStringList{formatIso(due.end), isStart ? "start" : "end", subject}.join(' '), due,
            title.arg(toDateTime(due.end, lab.timeZone).toString("HH:mm")),
            joinDotted({place, printable(booking.title)}), booking};
}

} // namespace

QList<Reminder> remindersAbout(const QList<Booking> &own, const Lab &lab, const GpuTable &gpus, Instant now,
                               const LeadTimes &lead)
{
    QList<Reminder> reminders;
    for (const Booking &booking : own) {
        for (const Occasion occasion : {Occasion::Start, Occasion::End}) {
            const auto isSeamless = [&](const Booking &other) {
                return occasion == Occasion::Start ? passesOn(other, booking) : passesOn(booking, other);
            };
            const Interval due = whenDue(occasion, booking.interval, lead);
            if (due.start > now || std::ranges::any_of(own, isSeamless))
                continue;
            if (const QList<Booking> lesson = lessonOf(booking, own); lesson.first().id == booking.id)
                reminders << reminderOf(occasion, due, lesson, lab, gpus);
        }
    }
    return reminders;
}

} // namespace gpudesk
