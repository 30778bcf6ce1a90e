#include "core/watch/LeavingList.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/watch/GpuStatus.h"
#include "core/watch/HostSheets.h"

#include <QLocale>

#include <algorithm>

namespace gpudesk {
namespace {

Result<Shell *> shellOfHost(const Lab &lab, LabShells &shells, const QString &name)
{
    const Result<LabHost> host = lab.requireHost(name);
    return host ? shells.shellFor(*host) : host.error();
}

bool hasWorkOfUnknownOwner(const Gpu &gpu)
{
    return std::ranges::any_of(workOn(gpu), &QString::isEmpty, &GpuProcess::user);
}

QStringList scratchRow(const ScratchUse::Entry &entry)
{
    return {entry.path, QLocale().toString(entry.files), formatFileSize(entry.bytes)};
}

} // namespace

Reply<LeavingList> LeavingList::gather(const Lab &lab, LabShells &shells, const HostSnapshot &reading,
                                       Seconds searchTime, QObject *parent)
{
    // A host with no GPU tool, or a broken driver, still has sessions and files.
    const Result<Shell *> shell = reading.login.isEmpty() ? reading.error() : shellOfHost(lab, shells, reading.host);
    if (!shell)
        return LeavingList{reading, shell.error()};
    return askForLeftovers(**shell, lab.scratchOf(*lab.host(reading.host)), searchTime, lab.timeout, parent)
        .andAlways(parent, [reading](const Result<Leftovers> &found) -> Result<LeavingList> {
            return LeavingList{reading, found};
        });
}

LeavingList LeavingList::unknown(const QString &host, const Error &error)
{
    LeavingList list{HostSnapshot::failed(error), error};
    list.snapshot.host = host;
    return list;
}

QList<Gpu> LeavingList::ownWork() const
{
    QList<Gpu> cards = snapshot.gpus;
    for (Gpu &card : cards) {
        card.processes = workOn(card);
        card.processes.removeIf(
            [this](const GpuProcess &each) { return snapshot.relay || each.user != snapshot.login; });
    }
    return cards;
}

bool LeavingList::hasOwnWork() const
{
    return std::ranges::any_of(ownWork(), [](const Gpu &card) { return !card.processes.isEmpty(); });
}

QStringList LeavingList::doubts() const
{
    if (snapshot.login.isEmpty())
        return {snapshot.problem};
    QStringList sentences;
    if (snapshot.state != HostState::Ok)
        sentences << Tr::tr("GPU processes were not checked. %1").arg(snapshot.problem);
    if (std::ranges::any_of(snapshot.gpus, hasWorkOfUnknownOwner))
        sentences << Tr::tr("The host does not name the owner of some GPU processes, which may be yours.");
    if (!leftovers)
        return sentences << Tr::tr("Sessions and files were not checked. %1").arg(leftovers.error().message);
    for (const ScratchUse &use : leftovers->scratch) {
        if (!use.isComplete)
            sentences << Tr::tr("%1 could not be searched to its end, and may hold more of yours.").arg(use.total.path);
    }
    return sentences;
}

QString LeavingList::summary() const
{
    const Leftovers found = leftovers ? *leftovers : Leftovers();
    QStringList kinds;
    if (hasOwnWork())
        kinds << Tr::tr("GPU processes");
    if (!found.sessions.isEmpty())
        kinds << Tr::tr("terminal sessions");
    if (!scratchCells(found.scratch).isEmpty())
        kinds << Tr::tr("files in scratch");
    if (!kinds.isEmpty())
        return Tr::tr("You still have %1 on %2.").arg(QLocale().createSeparatedList(kinds), snapshot.host);
    return (doubts().isEmpty() ? Tr::tr("Nothing of yours is left on %1.")
                               : Tr::tr("It is not known whether you have left anything on %1."))
        .arg(snapshot.host);
}

QJsonObject LeavingList::toJson() const
{
    QJsonArray processes;
    for (const Gpu &card : ownWork()) {
        for (const GpuProcess &process : card.processes) {
            QJsonObject object = process.toJson();
            object["gpu"] = card.index;
            processes << object;
        }
    }
    return {{"host", snapshot.host},
            {"processes", snapshot.state == HostState::Ok && !snapshot.relay ? processes : QJsonValue()},
            {"sessions", leftovers ? json::array(leftovers->sessions, &TerminalSession::toJson) : QJsonValue()},
            {"scratch", leftovers ? json::array(leftovers->scratch, &ScratchUse::toJson) : QJsonValue()},
            {"problems", QJsonArray::fromStringList(doubts())}};
}

Reply<> closeSessions(const Lab &lab, LabShells &shells, const QString &host, QList<TerminalSession> sessions,
                      QObject *parent)
{
    if (sessions.isEmpty())
        return Done();
    const Result<Shell *> shell = shellOfHost(lab, shells, host);
    if (!shell)
        return shell.error();
    const TerminalSession first = sessions.takeFirst();
    return closeSessionOn(**shell, first, lab.timeout, parent).andThen(parent, [=, &lab, &shells](Done) {
        return closeSessions(lab, shells, host, sessions, parent);
    });
}

QList<QStringList> scratchCells(const QList<ScratchUse> &scratch)
{
    QList<QStringList> rows;
    for (const ScratchUse &use : scratch) {
        ScratchUse::Entry rest{Tr::tr("the rest of %1").arg(use.total.path), use.total.files, use.total.bytes};
        for (const ScratchUse::Entry &entry : use.largest) {
            rows << scratchRow(entry);
            rest.files -= entry.files;
            rest.bytes -= entry.bytes;
        }
        if (rest.files > 0)
            rows << scratchRow(rest);
    }
    return rows;
}

QStringList sessionCells(const TerminalSession &session)
{
    return {session.label(), session.isAttached ? Tr::tr("attached") : Tr::tr("detached")};
}

} // namespace gpudesk
