#include "core/remote/SshShell.h"

#include "core/remote/SshConnection.h"

namespace gpudesk {

SshShell::SshShell(std::function<SshRoute()> route, std::function<void(const ConnectionReport &)> onReport)
    : m_route(std::move(route)), m_onReport(std::move(onReport))
{}

SshShell::~SshShell() = default;

std::unique_ptr<Process> SshShell::start(const QStringList &command)
{
    std::erase_if(m_retired, [](const auto &connection) { return connection->isIdle(); });
    if (!m_connection || m_connection->hasEnded()) {
        m_connection = std::make_unique<SshConnection>(m_route());
        QObject::connect(m_connection.get(), &SshConnection::reported, m_connection.get(), m_onReport);
    }
    return m_connection->start(command);
}

void SshShell::retireConnection()
{
    if (m_connection)
        m_retired.push_back(std::move(m_connection));
}

} // namespace gpudesk
