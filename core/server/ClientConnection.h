#pragma once

#include "core/protocol/SocketStream.h"
#include "core/server/Dispatcher.h"
#include "core/server/Ration.h"

#include <QSet>
#include <QTimer>

namespace gpudesk {

/// The server's end of one connection. It acts for the user of its ration, whatever it is sent.
class ClientConnection : public QObject
{
    Q_OBJECT

public:
    ClientConnection(Descriptor socket, Ration &ration, Dispatcher &dispatcher);
    ~ClientConnection() override;

    void start();
    /// If it has subscribed to that.
    void sendEvent(const QString &name, const QByteArray &line);
    /// Says why, if the client still listens, and closes at once.
    void cutOff(const Error &reason);

signals:
    void closed();

private:
    void takeData(const QByteArray &data);
    Result<> takeLine(const QByteArray &line);
    Result<> takeCall(const protocol::Call &call);
    Reply<QJsonObject> dispatch(const protocol::Call &call);
    void answer(qint64 id, const Result<QJsonObject> &outcome);
    void send(const QByteArray &line);
    void review();
    void close();

    SocketStream m_stream;
    Ration &m_ration;
    Dispatcher &m_dispatcher;
    protocol::LineReader m_reader{protocol::callLimitMib};
    QSet<QString> m_subscriptions;
    int m_unanswered = 0;
    qint64 m_unansweredBytes = 0;
    enum class Stage { Greeting, Talking, Finishing, Closed } m_stage = Stage::Greeting;
    QTimer m_silence;
    QTimer m_notReading;
};

} // namespace gpudesk
