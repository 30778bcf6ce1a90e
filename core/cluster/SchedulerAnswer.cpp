#include "core/cluster/SchedulerAnswer.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpudesk {

SchedulerAnswer SchedulerAnswer::of(const ProbeOutput &probe, const QByteArray &key)
{
    constexpr qsizetype longestComplaint = 500;
    QStringList said = probe.texts(key + "-said");
    const std::optional<int> exitStatus = said.isEmpty() ? std::nullopt : std::optional(said.takeLast().toInt());
    said.removeAll("Exiting.");
    return {probe.block(key), said.join(' ').simplified().left(longestComplaint), exitStatus};
}

Result<QByteArray> SchedulerAnswer::checked(Scheduler scheduler, const QString &command) const
{
    static const QRegularExpression usage("(invalid|illegal|unrecognized) option|^usage:",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr int notFound = 127;
    const QString title = schedulerTitle(scheduler);
    if (exitStatus == 0)
        return output;
    if (!exitStatus)
        return Error{"timeout", Tr::tr("%1 did not answer %2 in time.").arg(title, command)};
    if (exitStatus == notFound) {
        return Error{"no-gpu-tool", Tr::tr("%1's command %2 was not found. If it comes from a module, add that to the "
                                           "host's \"modules\" in the lab file.")
                                        .arg(title, command)};
    }
    if (complaint.contains(usage))
        return foreignAnswer(scheduler, command, complaint);
    return Error{"unreachable", Tr::tr("%1's command %2 failed: %3").arg(title, command, complaint)};
}

Error foreignAnswer(Scheduler scheduler, const QString &command, const QString &detail)
{
    return {"no-gpu-tool", Tr::tr("%1 does not answer as that of %2 does (%3). Check \"scheduler\" in the lab file.")
                               .arg(command, schedulerTitle(scheduler), detail)};
}

std::optional<Instant> parseSchedulerTime(const QString &text)
{
    constexpr Instant latest = std::chrono::sys_days(std::chrono::December / 31 / 9999);
    if (const qint64 seconds = text.toLongLong(); seconds > 0)
        return std::min(fromUnixTime(seconds), latest);
    const QDateTime time = QDateTime::fromString(text + 'Z', Qt::ISODate);
    return time.isValid() ? std::optional(toInstant(time)) : std::nullopt;
}

Reading parseSchedulerNumber(const QString &text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? Reading(value) : std::nullopt;
}

} // namespace gpudesk
