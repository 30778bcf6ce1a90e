#pragma once

#include "core/base/Reply.h"

#include <QJsonObject>

namespace gpudesk {

/// A desktop's end of the protocol. It connects at the first call, and again whenever the connection is lost.
class ServerLink : public QObject
{
    Q_OBJECT

public:
    /// The server's host or socket, for messages.
    virtual QString name() const = 0;
    virtual bool isConnected() const = 0;

    /// Fails with the server's own error; with "server-away" if nothing was sent; or with "reply-lost" if the
    /// connection ended, or the deadline passed, after it was sent. It never sends a request twice by itself.
    virtual Reply<QJsonObject> call(const QString &method, const QJsonObject &parameters = {}) = 0;

signals:
    /// Events may have been missed, and what was subscribed to is forgotten.
    void connected();
    void disconnected(const gpudesk::Error &reason);
    void eventReceived(const QString &name, const QJsonObject &data);
};

} // namespace gpudesk
