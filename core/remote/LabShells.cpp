#include "core/remote/LabShells.h"

#include "core/base/Tr.h"
#include "core/remote/LocalShell.h"
#include "core/remote/SshShell.h"

namespace gpudesk {

LabShells::LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile)
    : m_lab(lab), m_trust(trust), m_sshConfigFile(std::move(sshConfigFile))
{}

Result<Shell *> LabShells::shellFor(const LabHost &host)
{
    if (m_lab.offline && !host.isThisComputer()) {
        return Error{
            "offline",
            Tr::tr("%1 is not contacted, because of --offline or \"offline = true\" in the lab file.").arg(host.name)};
    }
    std::unique_ptr<Shell> &shell = m_shells[host.name];
    if (!shell && host.isThisComputer()) {
        shell = std::make_unique<LocalShell>();
    } else if (!shell) {
        const SshRoute route{host.sshTarget(), host.hostKey, m_sshConfigFile, m_trust.path(), m_lab.timeout};
        shell = std::make_unique<SshShell>(host.name, route, m_trust);
    }
    return &m_prepared.try_emplace({host.name, host.environment.name}, *shell, host).first->second;
}

} // namespace gpudesk
