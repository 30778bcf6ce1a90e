#include "core/inventory/Leftovers.h"

#include "core/base/Json.h"

#include <QDir>

#include <algorithm>
#include <limits>

namespace gpudesk {
namespace {

QJsonObject scratchEntryToJson(const ScratchUse::Entry &entry)
{
    return {{"path", entry.path}, {"files", entry.files}, {"bytes", entry.bytes}};
}

QList<TerminalSession> readSessions(const ProbeOutput &output)
{
    QList<TerminalSession> sessions;
    for (const QString &line : output.texts("session")) {
        const QStringList words = line.split(' ');
        sessions.append({words[0], line.section(' ', 3), words.value(2) != "0", words.value(1)});
    }
    return sessions;
}

/// A few sparse files can claim more bytes than a number holds.
qint64 saturatedSum(qint64 total, qint64 more)
{
    return total + std::clamp<qint64>(more, 0, std::numeric_limits<qint64>::max() - total);
}

ScratchUse readScratch(const ProbeOutput &output, const QString &folder, qsizetype number)
{
    const QByteArray suffix = '.' + QByteArray::number(number);
    ScratchUse use{{folder}, {}, output.contains("searched" + suffix)};
    for (const QString &line : output.texts("entry" + suffix)) {
        const ScratchUse::Entry entry{QDir::cleanPath(folder + '/' + line.section(' ', 2)),
                                      line.section(' ', 0, 0).toLongLong(), line.section(' ', 1, 1).toLongLong()};
        use.total.files = saturatedSum(use.total.files, entry.files);
        use.total.bytes = saturatedSum(use.total.bytes, entry.bytes);
        use.largest << entry;
    }
    std::ranges::sort(use.largest, std::greater(), &ScratchUse::Entry::bytes);
    use.largest = use.largest.mid(0, ScratchUse::mostEntries);
    return use;
}

/// A mount that hangs holds up the script's end, but not what it has said of the sessions by then.
Reply<ProbeOutput> runLeftoversProbe(Shell &shell, const QStringList &arguments, Seconds timeout, QObject *parent)
{
    return runProbe(shell, "leftovers.sh", arguments, timeout, parent)
        .andThen(parent, [](const ProbeOutput &output) -> Result<ProbeOutput> {
            if (output.has("sessions"))
                return output;
            return Error{"timeout", Tr::tr("The host did not say in time which sessions it has.")};
        });
}

} // namespace

QJsonObject TerminalSession::toJson() const
{
    return {{"id", label()}, {"program", program}, {"name", name}, {"attached", isAttached}};
}

QJsonObject ScratchUse::toJson() const
{
    QJsonObject object = scratchEntryToJson(total);
    object["complete"] = isComplete;
    object["largest"] = json::array(largest, scratchEntryToJson);
    return object;
}

Leftovers readLeftovers(const ProbeOutput &output, const QStringList &scratch)
{
    Leftovers leftovers{readSessions(output), {}};
    for (qsizetype i = 0; i < scratch.size(); ++i) {
        if (const ScratchUse use = readScratch(output, scratch[i], i); use.total.files > 0 || !use.isComplete)
            leftovers.scratch << use;
    }
    return leftovers;
}

Reply<Leftovers> askForLeftovers(Shell &shell, const QStringList &scratch, Seconds searchTime, Seconds timeout,
                                 QObject *parent)
{
    const QStringList limits{"list", QString::number(searchTime.count()), QString::number(ScratchUse::mostFiles)};
    return runLeftoversProbe(shell, limits + scratch, searchTime + timeout, parent)
        .andThen(parent,
                 [scratch](const ProbeOutput &output) { return Result<Leftovers>(readLeftovers(output, scratch)); });
}

Reply<> closeSessionOn(Shell &shell, const TerminalSession &session, Seconds timeout, QObject *parent)
{
    const auto read = [label = session.label()](const ProbeOutput &output) -> Result<> {
        if (output.has("failure"))
            return Error{"still-running", Tr::tr("The session %1 could not be closed.").arg(label)};
        return Done();
    };
    return runLeftoversProbe(shell, {"close", session.identity}, timeout, parent).andThen(parent, read);
}

} // namespace gpudesk
