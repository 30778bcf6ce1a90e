#include "core/exchange/IcalEvent.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// As long as a command's duration may be. It keeps all arithmetic on times in range.
constexpr Seconds longestEvent = std::chrono::days(3660);

/// Reads the properties of one event, and goes on after a fault so that the refused row is as full as it can be.
class EventReader
{
public:
    EventReader(const IcalBlock &block, IcalZones &zones, const QTimeZone &labZone)
        : m_source(block.component.get()), m_zones(zones), m_usualZone(labZone)
    {
        m_event.row.line = block.line;
        if (!block.problem.isEmpty())
            m_event.row.refuse(block.problem);
    }

    IcalEvent read()
    {
        m_event.uid = QString::fromUtf8(icalcomponent_get_uid(m_source));
        m_event.sequence = icalcomponent_get_sequence(m_source);
        m_event.isCancelled = icalcomponent_get_status(m_source) == ICAL_STATUS_CANCELLED;
        readTimes();
        readRepetition();
        readPlace();
        readDetails();
        return m_event;
    }

private:
    icalproperty *first(icalproperty_kind kind) const { return icalcomponent_get_first_property(m_source, kind); }
    QString ownValue(const char *name) const { return own::valuesOf(m_source, name).value(0); }

    std::optional<EventTime> timeOf(icalproperty *property, const icaltimetype &value)
    {
        const std::optional<WallClock> wallClock = wallClockOf(value);
        if (!wallClock) {
            m_event.row.refuse(Tr::tr("Its %1 is no date or time that exists: %2.")
                                   .arg(icalproperty_get_property_name(property), icaltime_as_ical_string(value)));
            return std::nullopt;
        }
        EventTime time{*wallClock, m_usualZone, value.is_date != 0, icaltime_is_utc(value) != 0};
        icalparameter *name = icalproperty_get_first_parameter(property, ICAL_TZID_PARAMETER);
        if (time.isDate || !(time.isUtc || name))
            return time;
        const Result<IcalZone> zone =
            time.isUtc ? IcalZone() : m_zones.find(QString::fromUtf8(icalparameter_get_tzid(name)));
        if (!zone) {
            m_event.row.refuse(zone.error().message);
            return std::nullopt;
        }
        time.zone = *zone;
        return time;
    }

    std::optional<EventTime> timeOf(icalproperty *property)
    {
        return property ? timeOf(property, icalvalue_get_datetimedate(icalproperty_get_value(property))) : std::nullopt;
    }

    static EventLength lengthBetween(const EventTime &start, const EventTime &end)
    {
        if (start.isDate && end.isDate) // Some programs end a single day on itself, not on the next.
            return {.days = end.day() == start.day() ? std::chrono::days(1) : end.day() - start.day()};
        return {.exact = end.instant() - start.instant()};
    }

    EventLength lengthOf(const icaldurationtype &duration)
    {
        const std::chrono::days days = std::chrono::weeks(duration.weeks) + std::chrono::days(duration.days);
        const Seconds exact =
            std::chrono::hours(duration.hours) + std::chrono::minutes(duration.minutes) + Seconds(duration.seconds);
        if (duration.is_neg || days + exact > longestEvent) {
            m_event.row.refuse(Tr::tr("Its duration is negative, or over the limit of ten years."));
            return {};
        }
        return {days, exact};
    }

    void readTimes()
    {
        const std::optional<EventTime> start = timeOf(first(ICAL_DTSTART_PROPERTY));
        if (!start)
            return m_event.row.refuse(Tr::tr("It has no start."));
        m_usualZone = start->zone;
        EventLength length{.days = std::chrono::days(start->isDate ? 1 : 0)};
        if (const std::optional<EventTime> end = timeOf(first(ICAL_DTEND_PROPERTY)))
            length = lengthBetween(*start, *end);
        else if (icalproperty *duration = first(ICAL_DURATION_PROPERTY))
            length = lengthOf(icalproperty_get_duration(duration));
        m_event.first = {*start, length};
        m_event.row.booking.interval = m_event.first.interval();
        m_event.row.hasTimes = true;
    }

    void readAddition(icalproperty *property)
    {
        const icaldatetimeperiodtype value = icalproperty_get_rdate(property);
        const bool isPeriod = icaltime_is_null_time(value.time);
        const std::optional<EventTime> start = timeOf(property, isPeriod ? value.period.start : value.time);
        if (!start)
            return;
        EventOccurrence occurrence{*start, m_event.first.length};
        const EventTime &usual = m_event.first.start;
        if (!isPeriod && (start->isDate || usual.isDate))
            occurrence.start = usual.at(start->day() + usual.wallClock.time_since_epoch() % 24h);
        else if (isPeriod && icaltime_is_null_time(value.period.end))
            occurrence.length = lengthOf(value.period.duration);
        else if (isPeriod)
            occurrence.length = lengthBetween(*start, timeOf(property, value.period.end).value_or(*start));
        m_event.additions << occurrence;
    }

    void readRepetition()
    {
        m_event.rule = first(ICAL_RRULE_PROPERTY);
        for (icalproperty *property : propertiesOf(m_source, ICAL_RDATE_PROPERTY))
            readAddition(property);
        for (icalproperty *property : propertiesOf(m_source, ICAL_EXDATE_PROPERTY)) {
            if (const std::optional<EventTime> time = timeOf(property))
                m_event.exceptions << *time;
        }
        if (first(ICAL_EXRULE_PROPERTY) || icalcomponent_count_properties(m_source, ICAL_RRULE_PROPERTY) > 1)
            m_event.row.refuse(Tr::tr("gpudesk cannot follow an EXRULE or a second RRULE. List the dates instead."));

        icalproperty *replaced = first(ICAL_RECURRENCEID_PROPERTY);
        m_event.replaces = timeOf(replaced);
        m_event.replacesLaterOnes = replaced && icalproperty_get_first_parameter(replaced, ICAL_RANGE_PARAMETER);
    }

    /// Many calendar programs drop our own properties. What we wrote as the LOCATION survives them.
    void readPlace()
    {
        static const QRegularExpression location(R"(^(\S+), (GPUs? [\d, –-]+)$)");
        const QRegularExpressionMatch match = location.match(QString::fromUtf8(icalcomponent_get_location(m_source)));
        const bool hasOwn = !ownValue(own::host).isEmpty();
        m_event.row.booking.host = hasOwn ? ownValue(own::host) : match.captured(1);
        if (const Result<QList<int>> indexes = parseGpuCell(hasOwn ? ownValue(own::gpus) : match.captured(2)))
            m_event.row.gpuIndexes = *indexes;
        else
            m_event.row.refuse(indexes.error().message);
    }

    void readDetails()
    {
        Booking &booking = m_event.row.booking;
        const QString exactTitle = ownValue(own::title);
        booking.title = exactTitle.isEmpty() ? QString::fromUtf8(icalcomponent_get_summary(m_source))
                                             : exactTitle.mid(1, exactTitle.size() - 2);
        booking.user = ownValue(own::user);
        booking.series = ownValue(own::series);
        booking.coHolders = own::valuesOf(m_source, own::coHolder);
        booking.students = own::valuesOf(m_source, own::student);
        booking.studentGroup = ownValue(own::studentGroup);

        const QString code = ownValue(own::kind);
        if (const std::optional<Booking::Kind> kind = kindFromCode(code))
            booking.kind = *kind;
        else if (!code.isEmpty())
            m_event.row.refuse(Tr::tr("\"%1\" is not a kind of booking.").arg(excerptOf(code)));
    }

    icalcomponent *m_source;
    IcalZones &m_zones;
    IcalZone m_usualZone;
    IcalEvent m_event;
};

} // namespace

EventTime EventTime::at(WallClock other) const
{
    EventTime time = *this;
    time.wallClock = other;
    return time;
}

std::chrono::local_days EventTime::day() const
{
    using std::chrono::days;
    if (!isUtc)
        return std::chrono::floor<days>(wallClock);
    // Exchange and others write their user's midnight in UTC: the one that begins the day, or its last second.
    const bool endsDay = wallClock.time_since_epoch() % 1min == 59s;
    return std::chrono::round<days>(wallClock) - days(endsDay ? 1 : 0);
}

Interval EventLength::from(const EventTime &start) const
{
    const Instant begin = start.instant();
    return {begin, (days.count() == 0 ? begin : start.zone.instantOf(start.wallClock + days)) + exact};
}

IcalEvent IcalEvent::read(const IcalBlock &block, IcalZones &zones, const QTimeZone &labZone)
{
    return EventReader(block, zones, labZone).read();
}

} // namespace gpudesk
