#include "ui/booking/RoomDialog.h"

namespace gpudesk {
namespace {

/// Two hours from this time tomorrow, on the hour: such things are planned ahead.
Booking startingPoint(Booking::Kind kind, const LiveCalendar &calendar)
{
    const QTimeZone &zone = calendar.lab().timeZone;
    const QDateTime tomorrow = wallClockOf(calendar.now(), zone).addDays(1);
    const Instant start = fromWallClock({tomorrow.date(), QTime(tomorrow.time().hour(), 0), Qt::UTC}, zone);
    Booking booking;
    booking.kind = kind;
    booking.user = calendar.calendar().caller.name;
    booking.interval = {start, start + 2h};
    return booking;
}

} // namespace

RoomDialog::RoomDialog(LiveCalendar &calendar, Booking::Kind kind, QWidget *parent)
    : PlanDialog(calendar, parent), m_places(new PlacePicker(calendar.lab(), calendar.calendar().gpus))
{
    m_places->setFixedWidth(230);
    layOut({makeFrame("card", makeColumn({m_places}), 6)}, {});
    m_terms->present(startingPoint(kind, calendar));
    if (kind == Booking::Kind::Class) {
        setHeading(Tr::tr("New class"), Tr::tr("Book"));
        // The largest group comes last, and is most likely a classroom.
        m_places->chooseGroup(calendar.lab().hostsByGroup().value(calendar.lab().hosts.size() - 1).group);
    } else {
        setHeading(Tr::tr("New maintenance"), Tr::tr("Plan maintenance"));
    }
    connect(m_places, &PlacePicker::edited, this, &RoomDialog::judge);
    judge();
}

QString RoomDialog::obstacleTo(Booking::Kind kind, const LiveCalendar &calendar)
{
    const Booking trial = startingPoint(kind, calendar);
    if (const std::optional<Error> obstacle = calendar.ledger().capabilities().obstacleTo(trial))
        return obstacle->message;
    const Ruling ruling = calendar.rulesFor(trial).firstBroken(trial);
    return ruling && ruling->code == "forbidden" ? ruling->toError().message : QString();
}

Result<Batch> RoomDialog::entered() const
{
    const Result<Booking> terms = m_terms->entered();
    if (!terms)
        return terms.error();
    return planBookings(*terms, m_places->places(), m_terms->weekly(), m_calendar.lab().timeZone);
}

} // namespace gpudesk

#include "moc_RoomDialog.cpp"
