#include "core/remote/SshShell.h"

#include "core/remote/SshConnection.h"

namespace gpudesk {

SshShell::SshShell(QString hostName, SshRoute route, HostTrust &trust)
    : m_hostName(std::move(hostName)), m_route(std::move(route)), m_trust(trust)
{}

SshShell::~SshShell() = default;

std::unique_ptr<Process> SshShell::start(const QStringList &command)
{
    if (!m_connection || m_connection->hasEnded()) {
        m_trust.setQuestion(m_hostName, std::nullopt);
        m_connection = std::make_unique<SshConnection>(m_route);
        QObject::connect(m_connection.get(), &SshConnection::ended, m_connection.get(),
                         [this](const std::optional<UnknownKey> &key) { m_trust.setQuestion(m_hostName, key); });
    }
    return m_connection->start(command);
}

} // namespace gpudesk
