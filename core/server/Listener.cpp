#include "core/server/Listener.h"

#include "core/base/Tr.h"
#include "core/protocol/UnixSocket.h"
#include "core/remote/DescriptorLimit.h"
#include "core/server/ClientConnection.h"

#include <QFile>

#include <cerrno>

namespace gpudesk {
namespace {

/// Raises the limit of descriptors, and leaves half of them to the databases and the hosts.
int descriptorsForClients(int wanted)
{
    return std::min(wanted, allowDescriptors(wanted * 2) / 2);
}

} // namespace

Result<std::unique_ptr<Listener>> Listener::open(const QString &path, Dispatcher &dispatcher, ServerLimits limits)
{
    Result<Descriptor> socket = listenOnSocket(path);
    if (!socket)
        return socket.error();
    limits.connections = descriptorsForClients(limits.connections);
    return std::unique_ptr<Listener>(new Listener(path, std::move(*socket), dispatcher, limits));
}

Listener::Listener(QString path, Descriptor socket, Dispatcher &dispatcher, const ServerLimits &limits)
    : m_path(std::move(path)), m_socket(std::move(socket)), m_arrivals(m_socket.get(), QSocketNotifier::Read),
      m_dispatcher(dispatcher), m_limits(limits)
{
    connect(&m_arrivals, &QSocketNotifier::activated, this, &Listener::acceptSome);
    connect(&dispatcher, &Dispatcher::announced, this, &Listener::broadcast);
    m_tidying.callOnTimeout(
        this, [this] { std::erase_if(m_rations, [](const auto &entry) { return entry.second.isUntouched(); }); });
    m_tidying.start(1min);
}

Listener::~Listener()
{
    QFile::remove(m_path);
    qDeleteAll(m_connections); // Before their rations.
}

void Listener::acceptSome()
{
    constexpr int mostInOneTurn = 32;
    for (int i = 0; i < mostInOneTurn; ++i) {
        Descriptor socket(accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC));
        if (socket.get() < 0) {
            if (errno != EAGAIN) { // Out of descriptors or memory, perhaps.
                m_arrivals.setEnabled(false);
                QTimer::singleShot(100ms, this, [this] { m_arrivals.setEnabled(true); });
            }
            return;
        }
        ucred peer{};
        socklen_t size = sizeof peer;
        if (getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0)
            admit(std::move(socket), peer.uid);
    }
}

void Listener::admit(Descriptor socket, uid_t user)
{
    Ration &ration = m_rations.try_emplace(user, user, m_limits).first->second;
    auto *connection = new ClientConnection(std::move(socket), ration, m_dispatcher);
    connection->setParent(this);
    m_connections.append(connection);
    connect(connection, &ClientConnection::closed, this, [this, connection] {
        m_connections.removeOne(connection);
        connection->deleteLater();
    });
    if (m_connections.size() <= m_limits.connections)
        return connection->start();
    connection->cutOff(
        {"server-full",
         Tr::tr("The server is at its limit of connections, which is %1. Try again later.").arg(m_limits.connections)});
}

void Listener::broadcast(const QString &event, const QJsonObject &data)
{
    const QByteArray line = protocol::encode(protocol::Event{event, data});
    const QList<ClientConnection *> connections = m_connections; // Sending may close one.
    for (ClientConnection *connection : connections)
        connection->sendEvent(event, line);
}

} // namespace gpudesk
