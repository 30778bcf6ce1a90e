#include "core/exchange/IcalWriter.h"

#include "core/base/Text.h"
#include "core/exchange/Cells.h"
#include "core/exchange/Ical.h"

#include <QCryptographicHash>

namespace gpudesk {
namespace {

icaltimetype inUtc(Instant instant)
{
    icaltimetype time = toIcalTime(WallClock(instant.time_since_epoch()));
    time.zone = icaltimezone_get_utc_timezone();
    return time;
}

/// Ids are unique only within a ledger. The lab and the holder, which never change, tell those of several apart.
QByteArray uidOf(const Booking &booking, const Lab &lab)
{
    const QByteArray owner = QString(lab.name + '\n' + booking.user).toUtf8();
    const QByteArray digest = QCryptographicHash::hash(owner, QCryptographicHash::Sha256).toHex().left(16);
    return booking.id.toUtf8() + '-' + digest + "@gpudesk";
}

void addOwnProperties(icalcomponent *event, const Booking &booking, const QList<int> &indexes)
{
    own::add(event, own::user, {booking.user});
    own::add(event, own::host, {booking.host});
    own::add(event, own::gpus, {formatGpuCell(indexes)});
    own::add(event, own::kind, {kindCode(booking.kind)});
    own::add(event, own::series, {booking.series});
    own::add(event, own::coHolder, booking.coHolders);
    own::add(event, own::student, booking.students);
    own::add(event, own::studentGroup, {booking.studentGroup});
}

IcalComponent eventOf(const Booking &booking, const GpuTable &gpus, const Lab &lab, Instant now)
{
    const QList<int> indexes = gpus.indexesOf(booking.host, booking.gpuSlots);
    // Not translated, because an import reads it.
    const QString place = booking.host + (indexes.size() == 1 ? ", GPU " : ", GPUs ") + formatRanges(indexes);
    const QString legibleTitle = printable(booking.title).trimmed();
    const QString summary = legibleTitle.isEmpty() ? place : legibleTitle;

    IcalComponent owner(icalcomponent_new_vevent());
    icalcomponent *event = owner.get();
    icalcomponent_set_uid(event, uidOf(booking, lab).constData());
    icalcomponent_set_sequence(event, booking.revision);
    icalcomponent_set_dtstamp(event, inUtc(now));
    icalcomponent_add_property(event, icalproperty_new_dtstart(inUtc(booking.interval.start)));
    icalcomponent_add_property(event, icalproperty_new_dtend(inUtc(booking.interval.end)));
    icalcomponent_set_summary(event, qUtf8Printable(summary));
    icalcomponent_set_location(event, qUtf8Printable(place));
    icalcomponent_set_description(event, qUtf8Printable(QString("Booked for %1.").arg(booking.user)));
    addOwnProperties(event, booking, indexes);
    if (summary != booking.title)
        own::add(event, own::title, {'"' + booking.title + '"'});
    return owner;
}

} // namespace

QByteArray writeIcalBookings(const QList<Booking> &bookings, const GpuTable &gpus, const Lab &lab, Instant now)
{
    const IcalComponent calendar(icalcomponent_new_vcalendar());
    icalcomponent_add_property(calendar.get(), icalproperty_new_version("2.0"));
    icalcomponent_add_property(calendar.get(), icalproperty_new_prodid("-//gpudesk//gpudesk " GPUDESK_VERSION "//EN"));
    for (const Booking &booking : bookings)
        icalcomponent_add_component(calendar.get(), eventOf(booking, gpus, lab, now).release());
    const std::unique_ptr<char, IcalDeleter<icalmemory_free_buffer>> text(
        icalcomponent_as_ical_string_r(calendar.get()));
    return text.get();
}

} // namespace gpudesk
