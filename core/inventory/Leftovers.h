#pragma once

#include "core/base/Reply.h"
#include "core/base/Time.h"
#include "core/inventory/Probe.h"

#include <QJsonObject>

namespace gpudesk {

/// One of the user's own tmux or screen sessions.
struct TerminalSession
{
    QString program; ///< "tmux" or "screen"
    QString name;    ///< After "SOCKET/", for a tmux server other than the default one.
    bool isAttached = false;
    QString identity; ///< Tells it from any other session that has had its name.

    /// "tmux:train"
    QString label() const { return program + ':' + name; }
    QJsonObject toJson() const;
};

/// The user's files in one scratch folder.
struct ScratchUse
{
    /// A file or a folder that lies directly in it.
    struct Entry
    {
        QString path;
        qint64 files = 0;
        qint64 bytes = 0;
    };

    /// Counting goes no further: by then it is plain that there is something to tidy.
    static constexpr int mostFiles = 100'000;
    /// As many as somebody will read.
    static constexpr int mostEntries = 20;

    Entry total;
    QList<Entry> largest;
    bool isComplete = false; ///< Otherwise there may be more.

    QJsonObject toJson() const;
};

/// What the user has on a host, other than work on its GPUs.
struct Leftovers
{
    QList<TerminalSession> sessions;
    QList<ScratchUse> scratch; ///< Without the folders that are known to hold nothing of theirs.
};

/// From what probes/leftovers.sh has printed.
Leftovers readLeftovers(const ProbeOutput &output, const QStringList &scratch);

/// Changes nothing on the host. The folders are searched side by side, for `searchTime`. The work ends with `parent`.
Reply<Leftovers> askForLeftovers(Shell &shell, const QStringList &scratch, Seconds searchTime, Seconds timeout,
                                 QObject *parent);
/// Ends it with all that runs in it, if it is still there. A later session of the same name is left alone.
Reply<> closeSessionOn(Shell &shell, const TerminalSession &session, Seconds timeout, QObject *parent);

} // namespace gpudesk
