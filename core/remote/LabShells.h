#pragma once

#include "core/lab/Lab.h"
#include "core/remote/ConnectionReport.h"
#include "core/remote/Credentials.h"
#include "core/remote/LocalShell.h"
#include "core/remote/PersonalAccess.h"
#include "core/remote/PreparedShell.h"
#include "core/remote/SshShell.h"

#include <map>

namespace gpudesk {

/// The one Shell of each host, shared by all who talk to it, and what their connections share.
class LabShells : public QObject
{
    Q_OBJECT

public:
    /// An empty `sshConfigFile` means the usual ones.
    LabShells(const Lab &lab, HostTrust &trust, QString sshConfigFile);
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

    PersonalAccess personalAccess() const { return m_access; }
    /// Applies to every command from now on. Those that are running keep their connections.
    void setPersonalAccess(const PersonalAccess &access);

    HostTrust &trust() { return m_trust; }
    Credentials &credentials() { return m_credentials; }

signals:
    /// lastReport() and the host's question in trust() have changed.
    void reported(const QString &host);
    /// Something that the user should know, although work goes on. Each comes once.
    void noticed(const QString &message);

private:
    Shell &connectionTo(const LabHost &host);
    void takeReport(const QString &host, const ConnectionReport &report);
    void notice(const QString &message);

    const Lab &m_lab;
    HostTrust &m_trust;
    QString m_sshConfigFile;
    PersonalAccess m_access;
    Credentials m_credentials;
    std::shared_ptr<CredentialsLine> m_credentialsLine;
    std::shared_ptr<JumpHosts> m_jumpHosts;
    QHash<QString, std::optional<ConnectionReport>> m_reports;
    QSet<QString> m_notices;
    LocalShell m_localShell;
    std::map<QString, SshShell> m_sshShells;
    std::map<std::pair<QString, QString>, PreparedShell> m_prepared; ///< By host and environment.
};

} // namespace gpudesk
