#pragma once

#include "app/terminal/Console.h"
#include "app/workspace/Workspace.h"

namespace gpudesk {

/// What a command works with, and the receiver of the replies that it waits for.
class CommandContext : public QObject
{
public:
    /// Lets logins ask in the terminal. With `remembers`, the passwords typed there go to the keyring.
    CommandContext(Workspace &workspace, bool remembers);

    Workspace &workspace() const { return m_workspace; }
    const Lab &lab() const { return m_workspace.lab(); }
    bool remembers() const { return m_remembers; }
    Instant now() const { return m_startedAt; }
    Result<Instant> instant(const QString &text) const { return parseInstant(text, lab().timeZone, now()); }

    /// Asks the login nodes, once, so that the lab and the calendar have their clusters' nodes.
    Reply<> meetClusters();
    /// Asks the hosts, all at once. In a terminal it puts unknown host keys to the user. The ledger learns the cards.
    Reply<QList<HostSnapshot>> survey(const QStringList &hosts);
    /// The same over the user's own login, even where a server shares readings: for work on those hosts.
    Reply<QList<HostSnapshot>> visit(const QStringList &hosts);

    /// A host that the runner may be called on. `local` is this computer in every lab.
    Result<LabHost> runnerHost(const QString &name, const QString &environment) const;
    /// Visits those of `hosts` that the lab lists, which settles their keys before the runner needs them.
    Reply<QList<HostSnapshot>> reach(const QList<LabHost> &hosts);

private:
    Reply<QList<HostSnapshot>> surveyKnown(HostSource &source, const QStringList &hosts);
    Reply<> refreshAndSettleTrust(HostSource &source, const QStringList &hosts);
    Reply<HostSnapshot> noteCards(const HostSnapshot &snapshot);

    Workspace &m_workspace;
    bool m_remembers;
    Instant m_startedAt = m_workspace.clock().now();
    QString m_ledgerProblem;
    QStringList m_remarks;
    std::optional<Reply<>> m_clustersMet;
};

} // namespace gpudesk
