#include "app/commands/CommandContext.h"

namespace gpudesk {

Reply<QList<HostSnapshot>> CommandContext::survey(const QStringList &hosts)
{
    for (const QString &host : hosts) {
        if (const Result<LabHost> known = lab().requireHost(host); !known)
            return known.error();
    }
    QList<Reply<HostSnapshot>> firstAnswers;
    for (const QString &host : hosts)
        firstAnswers << m_workspace.hosts().refresh(host);

    // Questions wait until every host has answered, so that no deadline runs while the user thinks.
    return whenAll(this, firstAnswers).andThen(this, [this](const QList<HostSnapshot> &snapshots) {
        QList<Reply<HostSnapshot>> settled;
        for (const HostSnapshot &snapshot : snapshots)
            settled << settleTrust(snapshot).andThen(this, std::bind_front(&CommandContext::noteCards, this));
        return whenAll(this, settled);
    });
}

Result<LabHost> CommandContext::runnerHost(const QString &name, const QString &environment) const
{
    if (name == "local" && !lab().host(name))
        return lab().localHost().inEnvironment(environment);
    if (m_workspace.isDemo())
        return Error::badArguments(Tr::tr("The demo contacts no host. Leave out the host to use this computer."));
    const Result<LabHost> host = lab().requireHost(name);
    return host ? host->inEnvironment(environment) : host;
}

Reply<QList<HostSnapshot>> CommandContext::reach(const QList<LabHost> &hosts)
{
    QStringList listed;
    for (const LabHost &host : hosts) {
        if (lab().host(host.name))
            listed << host.name;
    }
    return survey(listed);
}

Reply<HostSnapshot> CommandContext::settleTrust(const HostSnapshot &snapshot)
{
    const std::optional<UnknownKey> key = m_workspace.trust().question(snapshot.host);
    if (!key || !Console::confirm(key->explanation() + '\n' + Tr::tr("Is this the key of %1?").arg(snapshot.host)))
        return snapshot;
    if (const Result<> trusted = m_workspace.trust().trust(*key); !trusted)
        return trusted.error();
    return Reply<>(Done()).andThen(this,
                                   [this, host = snapshot.host](Done) { return m_workspace.hosts().refresh(host); });
}

/// The readings are worth having even where the ledger cannot be written.
Reply<HostSnapshot> CommandContext::noteCards(const HostSnapshot &snapshot)
{
    if (snapshot.state != HostState::Ok)
        return snapshot;
    const Promise<HostSnapshot> promise;
    m_workspace.ledger().noteCards(snapshot.host, snapshot.gpus).then(this, [=, this](const Result<> &noted) {
        if (!noted && std::exchange(m_ledgerProblem, noted.error().message) != noted.error().message)
            Console::note(m_ledgerProblem);
        promise.resolve(snapshot);
    });
    return promise.reply();
}

} // namespace gpudesk
