#include "core/exchange/Ical.h"

namespace gpudesk {

std::optional<WallClock> wallClockOf(const icaltimetype &time)
{
    const QDate date(time.year, time.month, time.day);
    const QTime timeOfDay = time.is_date ? QTime(0, 0) : QTime(time.hour, time.minute, time.second);
    if (!date.isValid() || !timeOfDay.isValid())
        return std::nullopt;
    return WallClock(Seconds(QDateTime(date, timeOfDay, Qt::UTC).toSecsSinceEpoch()));
}

icaltimetype toIcalTime(WallClock time)
{
    const QDateTime fields = QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC);
    icaltimetype converted = icaltime_null_time();
    fields.date().getDate(&converted.year, &converted.month, &converted.day);
    converted.hour = fields.time().hour();
    converted.minute = fields.time().minute();
    converted.second = fields.time().second();
    return converted;
}

QList<icalproperty *> propertiesOf(icalcomponent *component, icalproperty_kind kind)
{
    QList<icalproperty *> properties;
    for (icalproperty *property = icalcomponent_get_first_property(component, kind); property;
         property = icalcomponent_get_next_property(component, kind))
        properties << property;
    return properties;
}

void own::add(icalcomponent *event, const char *name, const QStringList &values)
{
    for (const QString &value : values) {
        if (value.isEmpty())
            continue;
        icalproperty *property = icalproperty_new_x(value.toUtf8().toPercentEncoding(",\"").constData());
        icalproperty_set_x_name(property, name);
        icalcomponent_add_property(event, property);
    }
}

QStringList own::valuesOf(icalcomponent *event, const char *name)
{
    QStringList values;
    for (icalproperty *property : propertiesOf(event, ICAL_X_PROPERTY)) {
        if (qstricmp(icalproperty_get_x_name(property), name) == 0)
            values << QString::fromUtf8(QByteArray::fromPercentEncoding(icalproperty_get_x(property)));
    }
    return values;
}

} // namespace gpudesk
