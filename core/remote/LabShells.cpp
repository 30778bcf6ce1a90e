#include "core/remote/LabShells.h"

#include "core/base/Tr.h"
#include "core/remote/CredentialsLine.h"
#include "core/remote/JumpHosts.h"
#include "core/remote/SshCommand.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

SshTarget withDefaults(const SshTarget &target, const QString &user, int port = 0)
{
    return {target.host, target.user.isEmpty() ? user : target.user, target.port == 0 ? port : target.port};
}

} // namespace

LabShells::LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile)
    : m_lab(lab), m_trust(trust), m_sshConfigFile(std::move(sshConfigFile)),
      m_credentials(QFileInfo(trust.path()).path() + "/keyring-entry"),
      m_credentialsLine(std::make_shared<CredentialsLine>(m_credentials)), m_jumpHosts(std::make_shared<JumpHosts>())
{
    connect(&m_credentials, &Credentials::keyringFailed, this, &LabShells::notice);
}

LabShells::~LabShells()
{
    m_credentialsLine->close();
    m_prepared.clear();
    m_sshShells.clear();
    m_jumpHosts->close();
}

Result<Shell *> LabShells::shellFor(const LabHost &host)
{
    if (const Result<SshRoute> route = routeTo(host); !route && !host.isThisComputer())
        return route.error();
    return &m_prepared.try_emplace({host.name, host.environment.name}, connectionTo(host), host, m_lab.timeout)
                .first->second;
}

Result<SshRoute> LabShells::routeTo(const LabHost &host) const
{
    if (m_lab.offline) {
        return Error{"offline",
                     Tr::tr("%1 is not contacted, because of --offline, --demo or \"offline = true\" in the lab file.")
                         .arg(host.name)};
    }
    if (host.seat && !host.seat->isListed) {
        return Error{"cluster-node",
                     Tr::tr("%1 is a node of a cluster, and is reached only through jobs on %2.")
                         .arg(host.name, host.seat->loginNode),
                     Error::Kind::Refused};
    }
    SshRoute route{.target = withDefaults(host.sshTarget(), m_access.loginName),
                   .pinnedKey = host.hostKey,
                   .configFile = m_sshConfigFile,
                   .trustedKeysFile = m_trust.path(),
                   .timeout = m_lab.timeout,
                   .isAttended = m_credentials.canPrompt(),
                   .credentials = m_credentialsLine,
                   .jumpHosts = m_jumpHosts};
    if (std::optional<SshTarget> gateway = m_access.gateway ? m_access.gateway : m_lab.gateway) {
        if (const LabHost *listed = m_lab.host(gateway->host)) {
            const SshTarget entry = listed->sshTarget();
            gateway = withDefaults({entry.host, gateway->user, gateway->port}, entry.user, entry.port);
            route.gatewayKey = listed->hostKey;
        }
        if (gateway->host != route.target.host || gateway->port != route.target.port)
            route.gateway = withDefaults(*gateway, m_access.loginName);
    }
    return route;
}

Result<QStringList> LabShells::sshCommandFor(const LabHost &host) const
{
    Result<SshRoute> route = routeTo(host);
    if (!route)
        return route.error();
    if (const std::optional<ConnectionReport> report = lastReport(host.name); report && !report->directFailure)
        route->gateway.reset();
    return sshCommand(*route);
}

void LabShells::setPersonalAccess(const PersonalAccess &access)
{
    if (std::exchange(m_access, access) == access)
        return;
    m_reports.clear();
    for (auto &[host, shell] : m_sshShells)
        shell.retireConnection();
}

Shell &LabShells::connectionTo(const LabHost &host)
{
    if (host.isThisComputer())
        return m_localShell;
    const auto route = [this, host] { return *routeTo(host); };
    return m_sshShells.try_emplace(host.name, route, std::bind_front(&LabShells::takeReport, this, host.name))
        .first->second;
}

void LabShells::takeReport(const QString &host, const ConnectionReport &report)
{
    m_reports.insert(host, report);
    m_trust.setQuestion(host, report.failure ? report.failure->unknownKey : std::nullopt);
    for (const SshSettings &hop : report.path)
        notice(hop.warning);
    emit reported(host);
}

void LabShells::notice(const QString &message)
{
    if (!message.isEmpty() && !m_notices.contains(message))
        emit noticed(*m_notices.insert(message));
}

} // namespace gpudesk

#include "moc_LabShells.cpp"
