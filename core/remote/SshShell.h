#pragma once

#include "core/remote/HostTrust.h"
#include "core/remote/Shell.h"
#include "core/remote/SshRoute.h"

namespace gpudesk {

class SshConnection;

/// Runs commands over one lasting connection, which the first command opens and the first after a loss opens again.
class SshShell final : public Shell
{
public:
    SshShell(QString hostName, SshRoute route, HostTrust &trust);
    ~SshShell() override;

    std::unique_ptr<Process> start(const QStringList &command) override;

private:
    QString m_hostName;
    SshRoute m_route;
    HostTrust &m_trust;
    std::unique_ptr<SshConnection> m_connection;
};

} // namespace gpudesk
