#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/inventory/Probe.h"

#include <QFutureWatcher>

namespace gpudesk {

/// One question to one host: which GPUs do you have, and who is on them? Its snapshots lack the host's name and time.
class HostProbe : public QObject
{
    Q_OBJECT

public:
    /// 64 of the cards that say the most would come to 7.5 MiB.
    static constexpr int toolLimitMib = 8;

    /// A GPU tool's process on the host.
    struct Query
    {
        QString pid{};
        QString identity{};
    };

    /// An empty `tool` means whichever the host has. The probe first ends `hung`, and asks nothing if it will not end.
    /// With an `earlier` probe's memo(), the host is spared looking up what that holds.
    HostProbe(Shell &shell, Seconds timeout, const QString &tool, const Query &hung, const ProbeOutput &earlier = {},
              QObject *parent = nullptr);
    HostProbe(Shell &shell, Seconds timeout, QObject *parent = nullptr) : HostProbe(shell, timeout, {}, {}, {}, parent)
    {}

    /// The latest that may still be running: its own, or else the one that it was to end.
    Query lastQuery() const;
    /// The part of its output that seldom changes: the names and groups of users, and the command lines of processes.
    ProbeOutput memo() const;

signals:
    /// The timeout has passed. The probe goes on, as a slow answer is still an answer and a second question to a hung
    /// driver would only hang as well.
    void overdue(const gpudesk::HostSnapshot &snapshot);
    void finished(const gpudesk::HostSnapshot &snapshot);

private:
    ProbeOutput wholeOutput() const;
    void interpret();
    std::optional<Error> trouble() const;
    HostSnapshot snapshotOf(const Result<HostSnapshot> &answer) const;
    Error timeoutError() const;
    Error noToolError() const;

    Seconds m_timeout;
    QString m_tool;
    Query m_hung;
    ProbeOutput m_earlier;
    Probe m_probe;
    QFutureWatcher<Result<HostSnapshot>> m_parsing;
};

} // namespace gpudesk
