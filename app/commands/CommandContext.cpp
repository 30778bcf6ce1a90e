#include "app/commands/CommandContext.h"

#include "app/terminal/Interrupts.h"
#include "app/terminal/TerminalLogin.h"
#include "core/bench/ClusterTargets.h"
#include "core/tensorhive/Server.h"

namespace gpudesk {
namespace {

/// Ctrl-C would otherwise leave the rows that are written, and say nothing of them.
void undoWriteIfInterrupted(hive::Server &server, QObject *owner)
{
    auto *interrupts = new Interrupts(owner);
    QObject::connect(interrupts, &Interrupts::interrupted, &server, [&server] {
        server.interruptWrite();
        Console::note(Tr::tr("Stopping at the next request. Another Ctrl-C may leave a part of the change behind."));
    });
    server.write()->then(interrupts, [interrupts](const Result<> &) { interrupts->deleteLater(); });
}

} // namespace

CommandContext::CommandContext(Workspace &workspace, bool remembers) : m_workspace(workspace), m_remembers(remembers)
{
    attendLogins(workspace.shells(), remembers);
    if (hive::Server *server = workspace.tensorHive()) {
        server->account().setPrompter(terminalPrompter(remembers, server));
        connect(&server->account(), &hive::Account::noticed, this, &Console::note);
        connect(server, &hive::Server::writeBegan, this, [this, server] { undoWriteIfInterrupted(*server, this); });
    }
    connect(&workspace.ledger(), &Ledger::remarked, this, [this](const QString &remark) {
        if (!m_remarks.contains(remark)) // A batch may be tried before it is written.
            Console::note(m_remarks.emplaceBack(remark));
    });
}

Reply<> CommandContext::meetClusters()
{
    if (m_clustersMet)
        return *m_clustersMet;
    QStringList loginNodes;
    for (const LabHost &host : lab().loginNodes())
        loginNodes << host.name;
    return m_clustersMet.emplace(
        refreshAndSettleTrust(m_workspace.hosts(), loginNodes).andThen(this, [this, loginNodes](Done) -> Result<> {
            for (const QString &name : loginNodes) {
                if (const HostSnapshot snapshot = m_workspace.hosts().snapshot(name); snapshot.state != HostState::Ok)
                    Console::note(Tr::tr("The nodes of %1 are not known. %2").arg(name, snapshot.problem));
            }
            return Done();
        }));
}

Reply<QList<HostSnapshot>> CommandContext::survey(const QStringList &hosts)
{
    return meetClusters().andThen(this, [this, hosts](Done) { return surveyKnown(m_workspace.hosts(), hosts); });
}

Reply<QList<HostSnapshot>> CommandContext::visit(const QStringList &hosts)
{
    return meetClusters().andThen(this,
                                  [this, hosts](Done) { return surveyKnown(m_workspace.hosts().firsthand(), hosts); });
}

Reply<QList<HostSnapshot>> CommandContext::surveyKnown(HostSource &source, const QStringList &hosts)
{
    QStringList unasked;
    for (const QString &host : hosts) {
        const Result<LabHost> known = lab().requireHost(host);
        if (!known)
            return known.error();
        if (!known->scheduler && (!known->seat || known->seat->isListed))
            unasked << host;
    }
    return refreshAndSettleTrust(source, unasked).andThen(this, [this, &source, hosts](Done) {
        QList<Reply<HostSnapshot>> settled;
        for (const QString &host : hosts)
            settled << noteCards(source.snapshot(host));
        return whenAll(this, settled);
    });
}

Result<LabHost> CommandContext::runnerHost(const QString &name, const QString &environment) const
{
    if (name == "local" && !lab().host(name))
        return lab().localHost().inEnvironment(environment);
    if (m_workspace.isDemo())
        return Error::badArguments(Tr::tr("The demo contacts no host. Leave out the host to use this computer."));
    const Result<LabHost> host = requireBenchHost(lab(), name);
    return host ? host->inEnvironment(environment) : host;
}

Reply<QList<HostSnapshot>> CommandContext::reach(const QList<LabHost> &hosts)
{
    QStringList listed;
    for (const LabHost &host : hosts) {
        if (lab().host(host.name))
            listed << host.name;
    }
    const bool isOnlyHere =
        std::ranges::all_of(hosts, [](const LabHost &host) { return host.isThisComputer() && !host.scheduler; });
    return isOnlyHere ? surveyKnown(m_workspace.hosts().firsthand(), listed) : visit(listed);
}

/// The question waits until every host has answered, so that no deadline runs while the user thinks. The keys behind a
/// jump host show only once its own is trusted, so there may be several rounds.
Reply<> CommandContext::refreshAndSettleTrust(HostSource &source, const QStringList &hosts)
{
    QList<Reply<HostSnapshot>> answers;
    for (const QString &host : hosts)
        answers << source.refresh(host);
    return whenAll(this, answers).andThen(this, [this, &source, hosts](const QList<HostSnapshot> &) -> Reply<> {
        HostTrust &trust = m_workspace.trust();
        const QList<UnknownKey> keys = trust.questions(hosts);
        if (keys.isEmpty() || !confirmKeys(keys))
            return Done();
        QStringList waiting = hosts;
        waiting.removeIf([&](const QString &host) { return !trust.question(host); });
        for (const UnknownKey &key : keys) {
            if (const Result<> trusted = trust.trust(key); !trusted)
                return trusted;
        }
        return refreshAndSettleTrust(source, waiting);
    });
}

/// The readings are worth having even where the ledger cannot be written.
Reply<HostSnapshot> CommandContext::noteCards(const HostSnapshot &snapshot)
{
    if (snapshot.state != HostState::Ok || snapshot.relay)
        return snapshot;
    return m_workspace.ledger()
        .noteCards(snapshot.host, snapshot.gpus)
        .andAlways(this, [=, this](const Result<> &noted) -> Result<HostSnapshot> {
            if (!noted && std::exchange(m_ledgerProblem, noted.error().message) != noted.error().message)
                Console::note(m_ledgerProblem);
            return snapshot;
        });
}

} // namespace gpudesk
