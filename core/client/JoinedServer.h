#pragma once

#include "core/client/ServerLink.h"
#include "core/client/ServerMemory.h"
#include "core/remote/LabShells.h"

namespace gpudesk {

/// How a user gets to a server. Nothing in it comes from the server.
struct ServerWay
{
    ServerAddress address;
    Lab ownLab; ///< Of the user's own lab file, which may list the server's machine and a gateway to it.
    PersonalAccess access;
    QString dataFolder;
    QString sshConfigFile;
};

/// A desktop's tie to its server: the link, the lab file that came over it, and what the user has approved of that.
/// It outlives each version of the lab file, and so do the connection and the secrets in memory.
class JoinedServer : public QObject
{
    Q_OBJECT

public:
    /// Contacts nothing, and knows the lab file of last time.
    explicit JoinedServer(ServerWay way);
    ~JoinedServer() override;

    const ServerWay &way() const { return m_way; }
    QString name() const { return m_way.address.toString(); }
    QString folder() const { return m_memory.folder(); }
    ServerLink &link() { return *m_link; }
    LabShells &shells() { return m_shells; }

    /// The server's lab, as this computer must see it. Absent until the first contact.
    const std::optional<Lab> &lab() const { return m_lab; }
    ServedHosts servedHosts() const;
    Approval approval() const;
    /// Takes what the user was shown, as the server may have sent another file since.
    Result<> approve(const Approval &shown);

    /// A file that cannot be read leaves the earlier one in force.
    Reply<> fetchLab();
    /// Fetches it now, and whenever it may have changed.
    void follow();

    /// Why the latest attempt to fetch the lab file failed, or the connection has ended since.
    const std::optional<Error> &problem() const { return m_problem; }
    /// Whether that is a matter of a host key or a login, which waiting will not mend.
    bool needsTheUser() const;
    std::optional<UnknownKey> keyInQuestion() const;

signals:
    /// lab() or servedHosts()
    void labChanged();
    void problemChanged();

private:
    Result<> takeLab(const QString &text);
    void setProblem(const std::optional<Error> &problem);

    ServerWay m_way;
    std::optional<LabHost> m_machine; ///< Absent for this computer.
    ServerMemory m_memory;
    HostTrust m_trust;
    LabShells m_shells;
    std::unique_ptr<ServerLink> m_link;
    QString m_labText;
    std::optional<Lab> m_lab;
    std::optional<Error> m_problem;
    bool m_isFollowing = false;
};

} // namespace gpudesk
