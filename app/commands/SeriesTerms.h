#pragma once

#include "app/commands/BookingTerms.h"
#include "core/booking/Plan.h"

/// The options and the report that commands share once they deal with more than one booking.
namespace gpudesk {

/// What a booking is for, and for whom, as typed.
struct PurposeOptions
{
    std::optional<QString> title;
    std::optional<QString> coHolders;
    std::optional<QString> students;
    std::optional<QString> studentsFile;
    std::optional<QString> studentGroup;

    bool isEmpty() const { return !(title || coHolders || students || studentsFile || studentGroup); }
};

/// --title and --co-holders.
void addPurposeOptions(CLI::App *command, PurposeOptions &purpose);
void addStudentOptions(CLI::App *command, PurposeOptions &purpose);
/// `booking` as the options change it.
Result<Booking> applyPurpose(const PurposeOptions &purpose, Booking booking);

/// What `book`, `class` and `maintenance` have in common.
struct PlanOptions
{
    QStringList where;
    std::optional<QString> gpus;
    std::optional<QString> user;
    TimeOptions times;
    PurposeOptions purpose;
    std::optional<int> count;
    std::optional<QString> lastDay;
    std::optional<int> step;
    bool skipsClashes = false;
    bool isDryRun = false;

    /// Whether no more is asked than to make one booking.
    bool isPlain() const { return !(count || lastDay || step || skipsClashes || isDryRun); }
};

/// The times, the title, co-holders, the recurrence, --skip-clashes and --dry-run.
void addPlanOptions(CLI::App *command, PlanOptions &options);
/// The first booking of that kind, as yet without a place.
Result<Booking> readTerms(const CommandContext &context, const PlanOptions &options, Booking::Kind kind);
/// Books `terms` at those places, as often as the options say.
Reply<Report> carryOutPlan(CommandContext &context, const PlanOptions &options, const Booking &terms,
                           const QList<Place> &places);

/// Applies a batch of changes that all have the same action.
Reply<Report> reportOnBatch(CommandContext &context, const Batch &batch, const QString &heading);

} // namespace gpudesk
