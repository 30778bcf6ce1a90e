#include "core/client/JoinedServer.h"

#include "core/client/WireLink.h"
#include "core/lab/LabFile.h"

namespace gpudesk {
namespace {

std::optional<LabHost> machineOfServer(const ServerWay &way)
{
    if (!way.address.host)
        return std::nullopt;
    const SshTarget &named = *way.address.host;
    LabHost machine;
    machine.name = named.host;
    if (const LabHost *listed = way.ownLab.host(named.host)) {
        machine.ssh = listed->ssh;
        machine.hostKey = listed->hostKey;
    }
    if (named.user.isEmpty() && named.port == 0 && machine.isThisComputer())
        return std::nullopt;
    const SshTarget entry = machine.sshTarget();
    machine.ssh = SshTarget{entry.host, named.user.isEmpty() ? entry.user : named.user,
                            named.port == 0 ? entry.port : named.port};
    return machine;
}

} // namespace

JoinedServer::JoinedServer(ServerWay way)
    : m_way(std::move(way)), m_machine(machineOfServer(m_way)), m_memory(m_way.dataFolder, m_way.address),
      m_trust(m_way.dataFolder + "/known_hosts"), m_shells(m_way.ownLab, m_trust, m_way.sshConfigFile)
{
    m_shells.setPersonalAccess(m_way.access);
    m_link =
        std::make_unique<WireLink>(ServerAddress{m_machine ? m_way.address.host : std::nullopt, m_way.address.socket},
                                   [this] { return m_shells.shellFor(*m_machine); });
    connect(m_link.get(), &ServerLink::disconnected, this, [this](const Error &reason) { setProblem(reason); });
    if (const std::optional<QString> kept = m_memory.labText())
        std::ignore = takeLab(*kept);
}

JoinedServer::~JoinedServer() = default;

ServedHosts JoinedServer::servedHosts() const
{
    const Approval approved = approval();
    return {m_machine, approved.offered().byHost.keys(), approved.unapprovedHosts(), approved.coversAllHostsTerms()};
}

/// What the user's own lab file says too needs no approval.
Approval JoinedServer::approval() const
{
    const LabTerms offered = m_lab ? LabTerms::of(*m_lab) : LabTerms();
    const LabTerms own = LabTerms::of(m_way.ownLab);
    LabTerms approved = m_memory.approvedTerms().value_or(LabTerms());
    if (own.forAllHosts == offered.forAllHosts)
        approved.forAllHosts = own.forAllHosts;
    for (auto host = own.byHost.begin(); host != own.byHost.end(); ++host) {
        if (offered.byHost.value(host.key()) == *host)
            approved.byHost.insert(host.key(), *host);
    }
    return {offered, approved};
}

Result<> JoinedServer::approve(const Approval &shown)
{
    Result<> kept = m_memory.keepApprovedTerms(shown.offered());
    if (kept)
        emit labChanged();
    return kept;
}

Reply<> JoinedServer::fetchLab()
{
    const Promise<> promise;
    m_link->call("lab.read").then(this, [this, promise](const Result<QJsonObject> &answer) {
        const QString before = m_labText;
        const Result<> taken = answer ? takeLab(answer->value("toml").toString()) : answer.error();
        setProblem(taken ? std::nullopt : std::optional(taken.error()));
        if (m_labText != before) {
            std::ignore = m_memory.keepLabText(m_labText); // Without it, only the next start is slower.
            emit labChanged();
        }
        promise.resolve(taken);
    });
    return promise.reply();
}

void JoinedServer::follow()
{
    if (std::exchange(m_isFollowing, true))
        return;
    connect(m_link.get(), &ServerLink::connected, this, &JoinedServer::fetchLab);
    connect(m_link.get(), &ServerLink::eventReceived, this, [this](const QString &event) {
        if (event == "lab.changed")
            fetchLab();
    });
    fetchLab();
}

bool JoinedServer::needsTheUser() const
{
    const std::optional<ConnectionReport> report = m_machine ? m_shells.lastReport(m_machine->name) : std::nullopt;
    return m_problem && report && report->failure && report->failure->step >= ConnectionStep::Key;
}

std::optional<UnknownKey> JoinedServer::keyInQuestion() const
{
    return m_machine ? m_trust.question(m_machine->name) : std::nullopt;
}

Result<> JoinedServer::takeLab(const QString &text)
{
    const Result<LabFile> file = LabFile::parse(text.toUtf8(), Tr::tr("The lab file of %1").arg(name()));
    if (!file)
        return file.error();
    m_labText = text;
    m_lab = file->lab;
    m_lab->server = m_way.address;
    m_lab->tensorHive.reset();
    m_lab->offline = m_lab->offline || m_way.ownLab.offline;
    for (LabHost &host : m_lab->hosts) {
        if (m_machine && host.name == "local" && !host.ssh)
            host.ssh = SshTarget{"localhost", {}, 0}; // LabShells knows whose that is.
    }
    return Done();
}

void JoinedServer::setProblem(const std::optional<Error> &problem)
{
    m_problem = problem;
    emit problemChanged();
}

} // namespace gpudesk

#include "moc_JoinedServer.cpp"
