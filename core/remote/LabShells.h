#pragma once

#include "core/lab/Lab.h"
#include "core/remote/HostTrust.h"
#include "core/remote/PersonalAccess.h"
#include "core/remote/PreparedShell.h"
#include "core/remote/SshRoute.h"

#include <map>

namespace gpudesk {

/// The one Shell of each host, shared by all who talk to it.
class LabShells
{
public:
    /// An empty `sshConfigFile` means the usual ones.
    LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile);

    /// Prepares the host's environment for each command. Contacts nothing by itself. In an offline lab, only this
    /// computer has a shell.
    Result<Shell *> shellFor(const LabHost &host);

    /// For a host that is not this computer. An offline lab has no routes.
    Result<SshRoute> routeTo(const LabHost &host) const;
    /// The sshCommand() that goes the way that the app does.
    Result<QStringList> sshCommandFor(const LabHost &host) const;

    PersonalAccess personalAccess() const { return m_access; }
    void setPersonalAccess(const PersonalAccess &access);

private:
    const Lab &m_lab;
    HostTrust &m_trust;
    QString m_sshConfigFile;
    PersonalAccess m_access;
    std::map<QString, std::unique_ptr<Shell>> m_shells;
    std::map<std::pair<QString, QString>, PreparedShell> m_prepared; ///< By host and environment.
};

} // namespace gpudesk
