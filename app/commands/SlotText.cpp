#include "app/commands/SlotText.h"

#include "app/terminal/Console.h"
#include "core/base/Tr.h"
#include "core/remote/Shell.h"

namespace gpudesk {
namespace {

/// In the lab's zone, to the second where that matters, and with the offset in the hour that a clock change repeats.
QString typeable(Instant instant, const QTimeZone &zone)
{
    const QDateTime local = toDateTime(instant, zone);
    const QString text = local.toString(local.time().second() == 0 ? "yyyy-MM-ddTHH:mm" : "yyyy-MM-ddTHH:mm:ss");
    return parseInstant(text, zone, instant) ? text : local.toString(Qt::ISODate);
}

QString typeableGpus(const Slot &slot)
{
    QStringList indexes;
    for (const GpuRecord &card : slot.cards)
        indexes << QString::number(card.index);
    return indexes.join(',');
}

QString lineThatBooks(const Slot &slot, const QTimeZone &zone, const QString &user)
{
    const Booking &booking = slot.booking;
    QStringList words{"gpudesk", "book", booking.host, "--gpus", typeableGpus(slot)};
    words << "--from" << typeable(booking.interval.start, zone) << "--until" << typeable(booking.interval.end, zone);
    if (!user.isEmpty())
        words << "--user" << user;
    if (!booking.title.isEmpty())
        words << "--title" << booking.title;
    return shellQuote(words);
}

} // namespace

QString describeOffers(const SlotOffers &found, const QTimeZone &zone, const QString &user)
{
    if (found.offers.isEmpty())
        return found.obstacle ? Tr::tr("No slot. %1").arg(found.obstacle->message) : QString();
    QList<QStringList> rows{Tr::tr("HOST|GPUS|FROM|UNTIL|LENGTH|CARDS|NOTE").split('|')};
    QStringList notes;
    for (const Slot &slot : found.offers) {
        notes << slot.holdup;
        const Interval &interval = slot.booking.interval;
        rows.append({slot.booking.host, typeableGpus(slot), typeable(interval.start, zone),
                     typeable(interval.end, zone), formatDuration(interval.length()), slot.models(), slot.remarks()});
    }
    notes << Tr::tr("Times are in %1. To book one:").arg(zone.id());
    notes.removeAll(QString());
    notes.removeDuplicates();
    return formatTable(rows) + '\n' + notes.join('\n') + "\n  " + lineThatBooks(found.offers[found.best()], zone, user);
}

} // namespace gpudesk
