#pragma once

#include "core/lab/Lab.h"
#include "core/remote/ConnectionReport.h"
#include "core/remote/Credentials.h"
#include "core/remote/LocalShell.h"
#include "core/remote/PersonalAccess.h"
#include "core/remote/PreparedShell.h"
#include "core/remote/ServedHosts.h"
#include "core/remote/SshShell.h"

#include <map>

namespace gpudesk {

/// The one Shell of each host, shared by all who talk to it, and what their connections share.
class LabShells : public QObject
{
    Q_OBJECT

public:
    /// An empty `sshConfigFile` means the usual ones. With a `sibling`, a secret that was typed for one serves both.
    LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile, const LabShells *sibling = nullptr);
    ~LabShells() override;

    /// Prepares the host's environment for each command. Contacts nothing by itself. In an offline lab, only this
    /// computer has a shell.
    Result<Shell *> shellFor(const LabHost &host);

    /// For a host that is not this computer. An offline lab has no routes.
    Result<SshRoute> routeTo(const LabHost &host) const;
    /// The sshCommand() that goes the way that the app does.
    Result<QStringList> sshCommandFor(const LabHost &host) const;

    /// How the latest attempt to connect to the host went, if there has been one.
    std::optional<ConnectionReport> lastReport(const QString &host) const { return m_reports.value(host); }

    /// Applies to every command from now on. Those that are running keep their connections.
    void setPersonalAccess(const PersonalAccess &access);

    /// Before the first command. A host that is not approved has no shell and no route, even if it is this computer.
    void setServedHosts(const ServedHosts &served) { m_served = served; }
    /// Before the first command. Logins then use no other key, no agent and no password.
    void useOnlyKey(const QString &path) { m_onlyKey = path; }

    HostTrust &trust() { return m_trust; }
    Credentials &credentials() { return *m_credentials; }

signals:
    /// lastReport() and the host's question in trust() have changed.
    void reported(const QString &host);
    /// Something that the user should know, although work goes on. Each comes once.
    void noticed(const QString &message);

private:
    Result<> checkApproved(const LabHost &host) const;
    std::optional<LabHost> gatewayHost() const;
    Shell &connectionTo(const LabHost &host);
    void takeReport(const QString &host, const ConnectionReport &report);
    void notice(const QString &message);

    const Lab &m_lab;
    HostTrust &m_trust;
    QString m_sshConfigFile;
    PersonalAccess m_access;
    ServedHosts m_served;
    QString m_onlyKey;
    std::shared_ptr<Credentials> m_credentials;
    std::shared_ptr<CredentialsLine> m_credentialsLine;
    std::shared_ptr<JumpHosts> m_jumpHosts;
    QHash<QString, std::optional<ConnectionReport>> m_reports;
    QSet<QString> m_notices;
    LocalShell m_localShell;
    std::map<QString, SshShell> m_sshShells;
    std::map<std::pair<QString, QString>, PreparedShell> m_prepared; ///< By host and environment.
};

} // namespace gpudesk
