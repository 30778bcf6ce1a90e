#pragma once

#include "app/commands/Grammar.h"

#include <QJsonArray>

/// How commands read the terms of a booking, and how they show one.
namespace gpudesk {

/// --from, --until and --for, as typed.
struct TimeOptions
{
    std::optional<QString> from{};
    std::optional<QString> until{};
    std::optional<QString> duration{};

    bool hasEnd() const { return until || duration; }
};

/// Returns --from.
CLI::Option *addTimeOptions(CLI::App *command, TimeOptions &times);
/// `interval` as the options change it. A new start alone keeps the length.
Result<Interval> applyTimes(const CommandContext &context, const TimeOptions &times, const Interval &interval);
/// The period that --from and --until choose from a list. With no --until it has no end.
Result<Interval> periodOf(const CommandContext &context, const TimeOptions &times, Instant usualStart);

Reply<GpuTable> readGpuTable(CommandContext &context);
/// False if the ledger does not know the cards, or misses one whose return would renumber them.
bool isSureOf(const GpuTable &gpus, const QString &host, const QList<int> &indexes);
/// The host is asked only if the ledger is not sure of its cards.
Reply<QList<int>> findSlots(CommandContext &context, const QString &host, const QList<int> &indexes);

/// A table, and the zone of its times. It has a column of notes only where some booking is more than one person's.
QString describeBookings(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone);
QJsonArray bookingsToJson(const QList<Booking> &bookings, const GpuTable &gpus);
/// `heading` and a table of one row, or {"booking": ...}.
Reply<Report> reportOn(CommandContext &context, const Reply<Booking> &outcome, const QString &heading);

} // namespace gpudesk
