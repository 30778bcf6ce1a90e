#pragma once

#include "core/remote/JumpHost.h"
#include "core/remote/SessionThread.h"

#include <map>

namespace gpudesk {

/// The one connection to each jump host, shared by all the hosts behind it. Any thread may call it.
class JumpHosts
{
public:
    /// Blocks until the last machine of `path` is connected. Those who wait for it together fail together, so a
    /// refused login is not repeated for each host behind it.
    std::optional<ConnectionFailure> connect(const SshPath &path, const SshRoute &route, AttemptTime attempt,
                                             const std::stop_token &stop);
    /// Blocks. A socket that leads to the last machine of `path`, once connect() has succeeded for the one before it.
    Result<Descriptor> tunnel(const SshPath &path, Handshake &handshake, ConnectionStep &step);

    /// Ends all connections, for good. Until then their threads keep this object alive.
    void close();

private:
    struct Entry
    {
        std::shared_ptr<JumpHost> host;
        std::unique_ptr<SessionThread> thread;
    };

    std::mutex m_mutex;
    std::map<QString, Entry> m_entries; ///< By describePath().
    bool m_isClosed = false;
};

} // namespace gpudesk
