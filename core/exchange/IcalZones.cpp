#include "core/exchange/IcalZones.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"
#include "core/exchange/RepeatRule.h"

#include <QRegularExpression>

#include <map>

namespace gpudesk {
namespace {

/// London, with all its history, has under 200 observances, and some 30 of them have a rule.
constexpr int mostRulesInZone = 100;

/// The offset from each instant on.
using Transitions = std::map<Instant, Seconds>;

/// Adds the onsets of a STANDARD or a DAYLIGHT.
Result<> addOnsets(Transitions &transitions, icalcomponent *observance)
{
    icalproperty *from = icalcomponent_get_first_property(observance, ICAL_TZOFFSETFROM_PROPERTY);
    icalproperty *to = icalcomponent_get_first_property(observance, ICAL_TZOFFSETTO_PROPERTY);
    const std::optional<WallClock> start = wallClockOf(icalcomponent_get_dtstart(observance));
    if (!from || !to || !start)
        return Error::badFile(Tr::tr("It lacks a start or an offset."));

    const Seconds before(icalproperty_get_tzoffsetfrom(from));
    QList<WallClock> onsets{*start};
    for (icalproperty *date : propertiesOf(observance, ICAL_RDATE_PROPERTY))
        onsets << wallClockOf(icalproperty_get_rdate(date).time).value_or(*start);
    for (icalproperty *property : propertiesOf(observance, ICAL_RRULE_PROPERTY)) {
        const icalrecurrencetype rule = icalproperty_get_rrule(property);
        const WallClock last = wallClockOf(rule.until).value_or(endOfCalendar);
        // Programs differ on whether UNTIL is in UTC. Onsets are a year apart, so a day's slack settles that.
        const Result<QList<WallClock>> repeated = repetitionsOf(rule, *start, *start, last + 24h);
        if (!repeated)
            return repeated.error();
        onsets << *repeated;
    }
    for (const WallClock onset : std::as_const(onsets))
        transitions[Instant(onset.time_since_epoch() - before)] = Seconds(icalproperty_get_tzoffsetto(to));
    if (transitions.begin()->first == Instant(start->time_since_epoch() - before))
        transitions[transitions.begin()->first - 1s] = before;
    return Done();
}

/// "Europe/Warsaw", also behind a prefix such as "/mozilla.org/20050126_1/".
QTimeZone zoneByIanaName(const QString &name)
{
    static const QRegularExpression iana(R"((?:^|/)([A-Z][a-z]+(?:/[A-Z][\w+-]*){1,2})$)");
    const QRegularExpressionMatch match = iana.match(name);
    return match.hasMatch() ? QTimeZone(match.captured(1).toUtf8()) : QTimeZone();
}

QTimeZone zoneByWindowsName(const QString &name)
{
    const QByteArray id = QTimeZone::windowsIdToDefaultIanaId(name.toUtf8());
    return id.isEmpty() ? QTimeZone() : QTimeZone(id);
}

/// "Warsaw", or "Eastern Time (US & Canada)".
QTimeZone zoneByPlace(const QString &place)
{
    static const QHash<QString, QByteArray> cities = [] {
        QHash<QString, QByteArray> ids{{"Coordinated Universal Time", "UTC"}};
        for (const QByteArray &id : QTimeZone::availableTimeZoneIds())
            ids.insert(QString::fromUtf8(id).section('/', -1).replace('_', ' '), id);
        return ids;
    }();
    if (cities.contains(place))
        return QTimeZone(cities.value(place));
    return zoneByWindowsName(place.section(" (", 0, 0).remove(" Time") + " Standard Time");
}

/// "(UTC+01:00) Sarajevo, Skopje, Warsaw, Zagreb", or "UTC+2". Where places follow, the offset is only their winter's.
QTimeZone zoneByDisplayName(const QString &name, Instant now)
{
    static const QRegularExpression parts(R"(^\(?(?:UTC|GMT) ?(?:([+-])(\d\d?)[:.]?(\d\d)?)?(?:\)(.*))?$)");
    const QRegularExpressionMatch match = parts.match(name);
    if (!match.hasMatch())
        return {};
    const int offset =
        (match.captured(1) == "-" ? -60 : 60) * (match.captured(2).toInt() * 60 + match.captured(3).toInt());
    if (match.captured(4).isEmpty())
        return QTimeZone(offset);
    for (const QString &place : match.captured(4).split(',')) {
        const QTimeZone zone = zoneByPlace(place.trimmed());
        if (zone.isValid() && zone.standardTimeOffset(toDateTime(now, zone)) == offset)
            return zone;
    }
    return {};
}

} // namespace

IcalZone::IcalZone(const QTimeZone &zone)
    : m_offsetAt([zone](Instant instant) {
          return Seconds(zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(toUnixTime(instant), Qt::UTC)));
      })
{}

/// libical could do this, but follows a zone's rules without any bound.
Result<IcalZone> IcalZone::definedBy(const IcalBlock &definition)
{
    if (!definition.problem.isEmpty())
        return Error::badFile(definition.problem);
    icalcomponent *block = definition.component.get();
    const auto transitions = std::make_shared<Transitions>();
    int rules = 0;
    for (icalcomponent *observance = icalcomponent_get_first_component(block, ICAL_ANY_COMPONENT); observance;
         observance = icalcomponent_get_next_component(block, ICAL_ANY_COMPONENT)) {
        rules += icalcomponent_count_properties(observance, ICAL_RRULE_PROPERTY);
        if (rules > mostRulesInZone)
            return Error::badFile(Tr::tr("It has over %1 rules.").arg(mostRulesInZone));
        if (const Result<> added = addOnsets(*transitions, observance); !added)
            return added.error();
    }
    if (transitions->empty())
        return Error::badFile(Tr::tr("It lacks a start or an offset."));
    IcalZone zone;
    zone.m_offsetAt = [transitions](Instant instant) {
        const auto next = transitions->upper_bound(instant);
        return (next == transitions->begin() ? next : std::prev(next))->second;
    };
    return zone;
}

Instant IcalZone::instantOf(WallClock time) const
{
    const Instant asIfUtc(time.time_since_epoch());
    const Seconds before = m_offsetAt(asIfUtc - 24h);
    const Seconds after = m_offsetAt(asIfUtc + 24h);
    const bool isAfterChange =
        before != after && m_offsetAt(asIfUtc - before) != before && m_offsetAt(asIfUtc - after) == after;
    return asIfUtc - (isAfterChange ? after : before);
}

IcalZones::IcalZones(const IcalDocument &document, Instant now) : m_now(now)
{
    for (const IcalBlock &zone : document.zones) {
        for (icalproperty *name : propertiesOf(zone.component.get(), ICAL_TZID_PROPERTY))
            m_definitions.insert(QString::fromUtf8(icalproperty_get_tzid(name)), &zone);
    }
}

Result<IcalZone> IcalZones::find(const QString &name)
{
    std::optional<Result<IcalZone>> &found = m_found[name];
    if (!found)
        found = lookUp(name);
    return *found;
}

Result<IcalZone> IcalZones::lookUp(const QString &name) const
{
    // A file's copy of an IANA zone often has only the rules of the year in which it was written.
    if (const QTimeZone zone = zoneByIanaName(name); zone.isValid())
        return IcalZone(zone);
    if (const IcalBlock *definition = m_definitions.value(name)) {
        Result<IcalZone> zone = IcalZone::definedBy(*definition);
        if (zone)
            return zone;
        return Error::badFile(Tr::tr("Its time zone, defined on line %1, cannot be used. %2")
                                  .arg(QString::number(definition->line), zone.error().message));
    }
    for (const QTimeZone &zone : {zoneByWindowsName(name), zoneByDisplayName(name, m_now), zoneByPlace(name)}) {
        if (zone.isValid())
            return IcalZone(zone);
    }
    return Error::badFile(Tr::tr("Its time zone \"%1\" is not known, and the file does not define it. Put a name such "
                                 "as Europe/Warsaw in its place.")
                              .arg(excerptOf(name)));
}

} // namespace gpudesk
