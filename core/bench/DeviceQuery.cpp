#include "core/bench/DeviceQuery.h"

#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"

#include <QJsonArray>
#include <QLocale>

namespace gpudesk {
namespace {

/// Programmers compare these with sizes in their code, so the exact number stands beside the round one.
QString describeQueriedNumber(qint64 number, const QString &unit)
{
    const QLocale locale;
    if (unit == "kHz")
        return locale.toString(number / 1000) + " MHz";
    const QString figure = formatNumber(double(number));
    if (unit == "bits")
        return Tr::tr("%1 bits").arg(figure);
    const QString exact = unit == "bytes" ? Tr::tr("%1 bytes").arg(figure) : QString(figure + ' ' + unit).trimmed();
    constexpr qint64 kibibyte = 1024;
    return unit == "bytes" && number >= kibibyte ? QString("%1 (%2)").arg(locale.formattedDataSize(number, 1), exact)
                                                 : exact;
}

QString describeQueriedValue(const QJsonValue &value, const QString &unit = {})
{
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    if (value.isDouble())
        return describeQueriedNumber(value.toInteger(), unit);
    QStringList parts;
    for (const auto &part : value.toArray())
        parts << describeQueriedValue(part);
    return value.isArray() ? parts.join(" × ") : printable(value.toString()).simplified();
}

} // namespace

QList<QStringList> deviceQueryRows(const QJsonObject &device)
{
    QList<QStringList> rows;
    const auto add = [&](const QString &label, const QJsonValue &value, const QString &unit = {}) {
        if (!value.isNull() && !value.isUndefined())
            rows << QStringList{label, describeQueriedValue(value, unit)};
    };
    add(Tr::tr("Name"), device["name"]);
    add(Tr::tr("Driver"), device["driver"]);
    add(Tr::tr("UUID"), device["uuid"]);
    add(Tr::tr("Memory"), device["memory_bytes"], "bytes");
    add(Tr::tr("Free memory"), device["free_bytes"], "bytes");
    add(Tr::tr("Double precision"), device["fp64"]);
    for (const auto &item : device["properties"].toArray()) {
        const QJsonObject property = item.toObject();
        add(printable(translatedFromRunner(property["label"])), property["value"], property["unit"].toString());
    }
    return rows;
}

} // namespace gpudesk
