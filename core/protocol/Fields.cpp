#include "core/protocol/Fields.h"

#include "core/base/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gpudesk::protocol {

QJsonValue toJson(Instant instant)
{
    return instant == Instant::max() ? QJsonValue() : QJsonValue(formatIso(instant));
}

Fields::Fields(const QJsonObject &object) : m_object(object) {}

bool Fields::has(const QString &key) const
{
    const QJsonValue value = m_object[key];
    return !value.isNull() && !value.isUndefined();
}

QString Fields::text(const QString &key, int longest) const
{
    return checkedText(key, m_object[key], longest);
}

QString Fields::optionalText(const QString &key, int longest) const
{
    return has(key) ? text(key, longest) : QString();
}

int Fields::choice(const QString &key, const QStringList &words) const
{
    const qsizetype index = words.indexOf(m_object[key].toString());
    if (index < 0)
        refuse(key, Tr::tr("one of %1").arg(words.join(", ")));
    return std::max(static_cast<int>(index), 0);
}

bool Fields::flag(const QString &key) const
{
    if (has(key) && !m_object[key].isBool())
        refuse(key, Tr::tr("true or false"));
    return m_object[key].toBool();
}

int Fields::integer(const QString &key, int least, int greatest) const
{
    return static_cast<int>(checkedInteger(key, m_object[key], least, greatest));
}

qint64 Fields::bigInteger(const QString &key) const
{
    return checkedInteger(key, m_object[key], 0, qint64(1) << std::numeric_limits<double>::digits);
}

double Fields::number(const QString &key) const
{
    if (!m_object[key].isDouble())
        refuse(key, Tr::tr("a number"));
    return m_object[key].toDouble();
}

std::optional<double> Fields::optionalNumber(const QString &key) const
{
    return has(key) ? std::optional(number(key)) : std::nullopt;
}

Instant Fields::instant(const QString &key) const
{
    static const QRegularExpression form(R"(\A\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ\z)");

    const QString written = m_object[key].toString();
    const QDateTime time = form.match(written).hasMatch() ? QDateTime::fromString(written, Qt::ISODate) : QDateTime();
    // 24:00 on the last day of 9999 is a time that could not be written back.
    if (time.isValid() && time.date().year() >= 1970 && time.date().year() <= 9999)
        return toInstant(time);
    refuse(key, Tr::tr("a time such as 2027-01-11T09:00:00Z"));
    return {};
}

std::optional<Instant> Fields::optionalInstant(const QString &key) const
{
    return has(key) ? std::optional(instant(key)) : std::nullopt;
}

Interval Fields::interval() const
{
    const Interval period{instant("start"), instant("end")};
    if (period.end < period.start)
        refuse("end", Tr::tr("no earlier than the start"));
    return {period.start, std::max(period.start, period.end)};
}

Interval Fields::openInterval() const
{
    return has("end") ? interval() : Interval::from(instant("start"));
}

Fields Fields::object(const QString &key) const
{
    return inner(key, m_object[key]);
}

QList<Fields> Fields::objects(const QString &key, int most) const
{
    QList<Fields> items;
    for (const auto &item : array(key, most))
        items.append(inner(key, item));
    return items;
}

QStringList Fields::texts(const QString &key, int most, int longest) const
{
    QStringList items;
    for (const auto &item : array(key, most))
        items.append(checkedText(key, item, longest));
    return items;
}

QList<int> Fields::integers(const QString &key, int most, int least, int greatest) const
{
    QList<int> items;
    for (const auto &item : array(key, most))
        items.append(static_cast<int>(checkedInteger(key, item, least, greatest)));
    return items;
}

void Fields::refuse(const QString &key, const QString &expected) const
{
    if (!*m_fault) {
        *m_fault = Error{"bad-parameters", Tr::tr(R"(The field "%1" must be %2.)").arg(m_path + key, expected),
                         Error::Kind::BadInput};
    }
}

Fields Fields::inner(const QString &key, const QJsonValue &value) const
{
    if (!value.isObject())
        refuse(key, Tr::tr("an object"));
    Fields fields = *this;
    fields.m_object = value.toObject();
    fields.m_path += key + '.';
    return fields;
}

QJsonArray Fields::array(const QString &key, int most) const
{
    const QJsonValue value = m_object[key];
    if (!has(key) || (value.isArray() && value.toArray().size() <= most))
        return value.toArray();
    refuse(key, Tr::tr("a list no longer than %1").arg(most));
    return {};
}

QString Fields::checkedText(const QString &key, const QJsonValue &value, int longest) const
{
    // C interfaces end a text at a null character, and would take it for another than we do.
    QString written = value.toString();
    if (value.isString() && written.size() <= longest && !written.contains(QChar::Null) && written.isValidUtf16())
        return written;
    refuse(key, Tr::tr("a text no longer than %1").arg(longest));
    return {};
}

qint64 Fields::checkedInteger(const QString &key, const QJsonValue &value, qint64 least, qint64 greatest) const
{
    const qint64 whole = value.toInteger(least - 1);
    if (whole >= least && whole <= greatest)
        return whole;
    refuse(key, Tr::tr("a whole number from %1 to %2").arg(least).arg(greatest));
    return least;
}

} // namespace gpudesk::protocol
