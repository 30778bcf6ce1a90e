#pragma once

#include "core/base/Json.h"

#include <type_traits>

/// One table of names serves both for writing a structure's plain members and for reading them back.
namespace gpudesk::json {

template <typename Owner, typename Value>
struct Field
{
    const char *key;
    Value Owner::*member;
};

template <typename Owner, typename Fields>
void writeFields(QJsonObject &object, const Owner &owner, const Fields &fields)
{
    for (const auto &field : fields)
        object[field.key] = orNull(owner.*field.member);
}

template <typename Owner, typename Fields>
void readFields(const QJsonObject &object, Owner &owner, const Fields &fields)
{
    for (const auto &field : fields) {
        if constexpr (std::is_same_v<decltype(owner.*field.member), QString &>)
            owner.*field.member = object[field.key].toString();
        else
            owner.*field.member = number(object[field.key]);
    }
}

} // namespace gpudesk::json
