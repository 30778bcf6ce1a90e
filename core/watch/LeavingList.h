#pragma once

#include "core/inventory/HostSource.h"
#include "core/inventory/Leftovers.h"
#include "core/remote/LabShells.h"

namespace gpudesk {

/// What somebody who is done with a host still has there. A part that could not be looked at says why.
struct LeavingList
{
    /// For somebody who has asked for the list. It walks some hundred thousand files of a local disk.
    static constexpr Seconds usualSearchTime = 10s;

    HostSnapshot snapshot;
    Result<Leftovers> leftovers;

    /// Never fails for a host that is down. The work ends with `parent`.
    static Reply<LeavingList> gather(const Lab &lab, LabShells &shells, const HostSnapshot &reading, Seconds searchTime,
                                     QObject *parent);
    static LeavingList unknown(const QString &host, const Error &error);

    /// The host's cards, with no process but the user's own work.
    QList<Gpu> ownWork() const;
    bool hasOwnWork() const;
    /// What could not be looked at, or may be more than is listed, a sentence each.
    QStringList doubts() const;
    /// "Nothing of yours is left on sanna.", or what kinds of things are.
    QString summary() const;

    QJsonObject toJson() const;
};

/// One after another, up to the first that cannot be closed.
Reply<> closeSessions(const Lab &lab, LabShells &shells, const QString &host, QList<TerminalSession> sessions,
                      QObject *parent);

/// Path, number of files and size, for the largest entries of each folder and then for the rest of it.
QList<QStringList> scratchCells(const QList<ScratchUse> &scratch);
/// Name and state.
QStringList sessionCells(const TerminalSession &session);

} // namespace gpudesk
