#pragma once

#include "core/remote/ConnectionReport.h"
#include "core/remote/Shell.h"
#include "core/remote/SshRoute.h"

#include <functional>
#include <vector>

namespace gpudesk {

class SshConnection;

/// Runs commands over one lasting connection, which the first command opens and the first after a loss opens again.
class SshShell final : public Shell
{
public:
    /// `route` is asked for each new connection. `onReport` hears how opening it went, before the commands do.
    SshShell(std::function<SshRoute()> route, std::function<void(const ConnectionReport &)> onReport);
    ~SshShell() override;

    std::unique_ptr<Process> start(const QStringList &command) override;
    /// The next command opens a new connection. Those that are running keep theirs.
    void retireConnection();

private:
    std::function<SshRoute()> m_route;
    std::function<void(const ConnectionReport &)> m_onReport;
    std::unique_ptr<SshConnection> m_connection;
    std::vector<std::unique_ptr<SshConnection>> m_retired;
};

} // namespace gpudesk
