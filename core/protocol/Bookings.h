#pragma once

#include "core/booking/LogEntry.h"
#include "core/protocol/Fields.h"

#include <QJsonArray>

/// The protocol's forms of what a Ledger takes and gives. A reader leaves its faults in the Fields.
namespace gpudesk::protocol {

constexpr int mostLogEntries = 20'000; ///< In one answer.

/// A state of a server's ledger. Within one epoch, each `ledger.changed` has the next number.
struct Edition
{
    QString epoch{};
    qint64 number = 0;

    bool operator==(const Edition &) const = default;
};

/// Bookings as they now are, cancelled ones too, and their holders.
struct News
{
    QList<Booking> bookings{};
    QHash<QString, Person> holders{};
};

/// Its "start" and "end", cut to the years that the protocol has.
QJsonObject periodToJson(const Interval &period);

QJsonObject personToJson(const Person &person);
Person personFrom(const Fields &fields);

QJsonObject bookingToJson(const Booking &booking);
Booking bookingFrom(const Fields &fields);

QJsonObject editionToJson(const Edition &edition);
Edition editionFrom(const Fields &fields);

QJsonObject newsToJson(const News &news);
News newsFrom(const Fields &fields);

QJsonArray gpusToJson(const GpuTable &gpus);
/// From the field "gpus".
GpuTable gpusFrom(const Fields &fields);

QJsonObject batchToJson(const Batch &batch);
Batch batchFrom(const Fields &fields);

QJsonObject outcomeToJson(const BatchOutcome &outcome);
BatchOutcome outcomeFrom(const Fields &fields);

QJsonObject logQueryToJson(const LogQuery &query);
LogQuery logQueryFrom(const Fields &fields);

QJsonObject logToJson(const QList<LogEntry> &entries);
QList<LogEntry> logFrom(const Fields &fields);

} // namespace gpudesk::protocol
