#include "core/remote/LabShells.h"

#include "core/base/Tr.h"
#include "core/remote/LocalShell.h"
#include "core/remote/SshCommand.h"
#include "core/remote/SshShell.h"

namespace gpudesk {
namespace {

SshTarget withDefaults(const SshTarget &target, const QString &user, int port = 0)
{
    return {target.host, target.user.isEmpty() ? user : target.user, target.port == 0 ? port : target.port};
}

} // namespace

LabShells::LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile)
    : m_lab(lab), m_trust(trust), m_sshConfigFile(std::move(sshConfigFile))
{}

Result<Shell *> LabShells::shellFor(const LabHost &host)
{
    const Result<SshRoute> route = routeTo(host);
    if (!route && !host.isThisComputer())
        return route.error();
    std::unique_ptr<Shell> &shell = m_shells[host.name];
    if (!shell && host.isThisComputer()) {
        shell = std::make_unique<LocalShell>();
    } else if (!shell) {
        shell = std::make_unique<SshShell>(host.name, *route, m_trust);
    }
    return &m_prepared.try_emplace({host.name, host.environment.name}, *shell, host).first->second;
}

Result<SshRoute> LabShells::routeTo(const LabHost &host) const
{
    if (m_lab.offline) {
        return Error{
            "offline",
            Tr::tr("%1 is not contacted, because of --offline or \"offline = true\" in the lab file.").arg(host.name)};
    }
    SshRoute route{withDefaults(host.sshTarget(), m_access.loginName),
                   host.hostKey,
                   {},
                   {},
                   m_sshConfigFile,
                   m_trust.path(),
                   m_lab.timeout};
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
    const Result<SshRoute> route = routeTo(host);
    if (!route)
        return route.error();
    return sshCommand(*route);
}

void LabShells::setPersonalAccess(const PersonalAccess &access)
{
    m_access = access;
}

} // namespace gpudesk
