#include "app/commands/HistoryOptions.h"

#include "app/commands/ExportOptions.h"

namespace gpudesk {

Result<Interval> periodOf(const CommandContext &context, const HistoryOptions &options)
{
    const Result<Interval> period = periodOf(context, options.times, Instant::min());
    const Result<> checked = period ? checkExportPaths(options.exports, {"csv"}) : period.error();
    return checked ? period : checked.error();
}

void noteIfUnknownHost(const CommandContext &context, const QString &host)
{
    if (const Result<LabHost> known = context.lab().requireHost(host); !host.isEmpty() && !known)
        Console::note(known.error().message);
}

void noteIfCutShort(qsizetype entries, int limit)
{
    if (entries == limit)
        Console::note(Tr::tr("These are the latest %L1 entries. --limit shows more.").arg(limit));
}

} // namespace gpudesk
