#include "core/remote/LabShells.h"

#include "core/base/Tr.h"
#include "core/remote/CredentialsLine.h"
#include "core/remote/DescriptorLimit.h"
#include "core/remote/JumpHosts.h"
#include "core/remote/SshCommand.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// A connection holds three, and up to four times as many while it is made. A login session usually allows 1024.
constexpr int descriptorsAHost = 12;
constexpr int descriptorsForTheRest = 256;

SshTarget withDefaults(const SshTarget &target, const QString &user, int port = 0)
{
    return {target.host, target.user.isEmpty() ? user : target.user, target.port == 0 ? port : target.port};
}

bool isLoopback(const QString &host)
{
    static const QRegularExpression loopback(
        QRegularExpression::anchoredPattern(
            R"((.+\.|ip6-)?localhost(\.localdomain)?\.?|127(\.\d+)+|0\.0\.0\.0|[0:]+:0*1)"),
        QRegularExpression::CaseInsensitiveOption);
    return loopback.match(host).hasMatch();
}

/// In a server's lab file, "localhost" is the server itself, and another port of it can be reached only from there.
void leadToServersLoopback(SshRoute &route, const LabHost &host, const LabHost &server, const QString &loginName)
{
    constexpr int usualPort = 22;
    route.isBehindGateway = route.target.port != 0 && route.target.port != usualPort;
    if (route.isBehindGateway)
        return;
    const SshTarget target = withDefaults(server.sshTarget(), loginName);
    route.target = withDefaults({target.host, host.sshTarget().user, target.port}, target.user);
    route.pinnedKey = host.hostKey.isEmpty() ? server.hostKey : host.hostKey;
}

} // namespace

LabShells::LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile, const LabShells *sibling)
    : m_lab(lab), m_trust(trust), m_sshConfigFile(std::move(sshConfigFile)),
      m_credentials(sibling ? sibling->m_credentials
                            : std::make_shared<Credentials>(QFileInfo(trust.path()).path() + "/keyring-entry")),
      m_credentialsLine(std::make_shared<CredentialsLine>(*m_credentials)), m_jumpHosts(std::make_shared<JumpHosts>())
{
    allowDescriptors(descriptorsForTheRest + descriptorsAHost * static_cast<int>(lab.hosts.size()));
    connect(m_credentials.get(), &Credentials::keyringFailed, this, &LabShells::notice);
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
    if (const Result<> approved = checkApproved(host); !approved)
        return approved.error();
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
    if (const Result<> approved = checkApproved(host); !approved)
        return approved.error();
    if (host.seat && !host.seat->isListed) {
        return Error{"cluster-node",
                     Tr::tr("%1 is a node of a cluster, and is reached only through jobs on %2.")
                         .arg(host.name, host.seat->loginNode),
                     Error::Kind::Refused};
    }
    SshRoute route{.target = withDefaults(host.sshTarget(), m_access.loginName),
                   .pinnedKey = host.hostKey,
                   .onlyKey = m_onlyKey,
                   .configFile = m_sshConfigFile,
                   .trustedKeysFile = m_trust.path(),
                   .timeout = m_lab.timeout,
                   .isAttended = m_credentials->canPrompt(),
                   .credentials = m_credentialsLine,
                   .jumpHosts = m_jumpHosts};
    if (m_served.server && m_served.names.contains(host.name) && isLoopback(route.target.host))
        leadToServersLoopback(route, host, *m_served.server, m_access.loginName);
    if (const std::optional<LabHost> gateway = route.isBehindGateway ? m_served.server : gatewayHost()) {
        const SshTarget through = gateway->sshTarget();
        route.gatewayKey = gateway->hostKey;
        if (route.isBehindGateway || through.host != route.target.host || through.port != route.target.port)
            route.gateway = withDefaults(through, m_access.loginName);
    }
    return route;
}

Result<> LabShells::checkApproved(const LabHost &host) const
{
    if (!m_served.unapproved.contains(host.name))
        return Done();
    return Error{"untrusted", Tr::tr("You have not approved what the server's lab file says of %1, so gpudesk does not "
                                     "log in or run anything there. Review it in the window, or with gpudesk approve.")
                                  .arg(host.name)};
}

/// The user's own, or else the lab file's, or else the server.
std::optional<LabHost> LabShells::gatewayHost() const
{
    const std::optional<SshTarget> named =
        m_access.gateway || !m_served.isGatewayApproved ? m_access.gateway : m_lab.gateway;
    if (!named)
        return m_served.server;
    const LabHost *listed = m_lab.host(named->host);
    LabHost gateway = listed && checkApproved(*listed) ? *listed : LabHost();
    gateway.name = named->host;
    const SshTarget entry = gateway.sshTarget();
    gateway.ssh = withDefaults({entry.host, named->user, named->port}, entry.user, entry.port);
    return gateway;
}

Result<QStringList> LabShells::sshCommandFor(const LabHost &host) const
{
    Result<SshRoute> route = routeTo(host);
    if (!route)
        return route.error();
    if (const std::optional<ConnectionReport> report = lastReport(host.name);
        report && !report->directFailure && !route->isBehindGateway)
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
