#pragma once

#include "core/remote/Descriptor.h"
#include "core/server/Ration.h"

#include <QSocketNotifier>
#include <QTimer>

namespace gpudesk {

class ClientConnection;
class Dispatcher;

/// The server's socket and all its connections. The kernel says whose each is.
class Listener : public QObject
{
public:
    static Result<std::unique_ptr<Listener>> open(const QString &path, Dispatcher &dispatcher, ServerLimits limits);
    /// Removes the socket.
    ~Listener() override;

private:
    Listener(QString path, Descriptor socket, Dispatcher &dispatcher, const ServerLimits &limits);

    void acceptSome();
    void admit(Descriptor socket, uid_t user);
    void broadcast(const QString &event, const QJsonObject &data);

    QString m_path;
    Descriptor m_socket;
    QSocketNotifier m_arrivals;
    Dispatcher &m_dispatcher;
    ServerLimits m_limits;
    std::map<uid_t, Ration> m_rations;
    QList<ClientConnection *> m_connections; ///< The open ones. All are children.
    QTimer m_tidying;
};

} // namespace gpudesk
