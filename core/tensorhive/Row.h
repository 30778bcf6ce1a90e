#pragma once

#include "core/base/Time.h"

#include <QJsonObject>

#include <optional>

namespace gpudesk::hive {

/// What the server calls a reservation: one card, for one person, over one interval.
struct Row
{
    int id = 0;
    int userId = 0;
    QString user{};
    QString card{}; ///< Its UUID.
    Interval interval{};
    QString title{};
    QString description{};
    bool isCancelled = false; ///< By the server, since its holder has lost the permission.

    static std::optional<Row> fromJson(const QJsonValue &entry);
    /// As the server takes a new one.
    QJsonObject toJson() const;
    /// The fields that differ. The server refuses a start that has passed, even an unchanged one.
    QJsonObject changesFrom(const Row &before) const;

    bool operator==(const Row &) const = default;
};

// The server does not take times in the form in which it gives them.
std::optional<Instant> readTime(const QJsonValue &text);
QString writeTime(Instant instant);

} // namespace gpudesk::hive
