#pragma once

#include "app/commands/BookingTerms.h"

/// What the commands that list past events have in common.
namespace gpudesk {

/// --from, --until and --export, as typed.
struct HistoryOptions
{
    TimeOptions times;
    QStringList exports;
};

/// The period that they choose, which by default is all of time. Checks the paths too.
Result<Interval> periodOf(const CommandContext &context, const HistoryOptions &options);
/// The host may have left the lab since, so an unknown one is no error.
void noteIfUnknownHost(const CommandContext &context, const QString &host);
void noteIfCutShort(qsizetype entries, int limit);

} // namespace gpudesk
