#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// Conversions that keep one promise of our JSON: what is unknown or does not apply is null.
namespace gpudesk::json {

template <typename T>
QJsonValue orNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline std::optional<double> number(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

/// An array of what `convert` makes of each item.
template <typename Items, typename Convert>
QJsonArray array(const Items &items, Convert convert)
{
    QJsonArray result;
    for (const auto &item : items)
        result.append(std::invoke(convert, item));
    return result;
}

/// A list of what `convert` makes of each object in the array.
template <typename Convert>
auto list(const QJsonValue &objects, Convert convert)
{
    QList<std::invoke_result_t<Convert, QJsonObject>> result;
    for (const auto &item : objects.toArray())
        result.append(convert(item.toObject()));
    return result;
}

} // namespace gpudesk::json
