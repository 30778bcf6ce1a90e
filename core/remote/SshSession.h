#pragma once

#include "core/remote/ConnectionReport.h"
#include "core/remote/Credentials.h"
#include "core/remote/ProxyCommand.h"
#include "core/remote/SshRoute.h"
#include "core/remote/SshTransport.h"

namespace gpudesk {

/**
 * The steps from a host's name to being logged in, and then the owner of that connection. It belongs to one thread,
 * which must not be the main one: that is where questions are put to the user.
 *
 * Besides SshConnection, work that blocks may open one of its own, with a route from LabShells::routeTo(). It shares
 * the jump hosts and the secrets of the others.
 */
class SshSession
{
public:
    /// `attempt` is when somebody asked for the connection.
    SshSession(SshRoute route, std::stop_token stop, AttemptTime attempt = AttemptTime::clock::now());

    /// Blocks. Nothing that identifies the user is sent to a machine before its key is found trusted.
    ConnectionReport open();
    /// As open(), to the last machine of `path`, which is to serve as a jump host.
    std::optional<ConnectionFailure> openJumpHost(const SshPath &path);

    /// Legal once it is open.
    SshTransport &transport() { return *m_transport; }

private:
    enum class Role { Host, HostWithGateway, JumpHost };

    void fallBackOnGateway(ConnectionReport &report);
    std::optional<ConnectionFailure> openPath(const SshPath &path, Role role);
    std::optional<ConnectionFailure> dial(const SshPath &path, Role role);
    std::optional<ConnectionFailure> secureAndLogIn(const SshSettings &host, Descriptor socket, Handshake &handshake,
                                                    Role role);

    SshRoute m_route;
    std::stop_token m_stop;
    AttemptTime m_attempt;
    std::optional<ProxyCommand> m_proxy;
    std::optional<SshTransport> m_transport;
    bool m_mayRedial = false; ///< The last dial failed for a reason that passes, and no secret was refused.
};

} // namespace gpudesk
