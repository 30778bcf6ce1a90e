#pragma once

#include "core/protocol/Message.h"
#include "core/server/Directory.h"
#include "core/server/Service.h"

#include <deque>

namespace gpudesk {

/// The one way from a user id to a Method, and so the one place where access is checked. While paused, calls wait.
class Dispatcher : public QObject
{
    Q_OBJECT

public:
    /// They must live until a pause() has replied.
    void resume(Directory &directory, const QList<Service *> &services);
    /// Replies when the calls under way are answered. After `patience` those that are left fail with "reply-lost".
    Reply<> pause(std::chrono::milliseconds patience);

    /// The answer to `hello`.
    Reply<QJsonObject> greet(uid_t user);
    /// `subscribe` is told the method's event, if any, before the method runs.
    Reply<QJsonObject> answer(uid_t user, const protocol::Call &call, std::function<void(const QString &)> subscribe);

signals:
    void announced(const QString &event, const QJsonObject &data);

private:
    using Work = std::function<Reply<QJsonObject>(const Person &)>;
    struct Errand
    {
        uid_t user;
        Work work;
        Promise<QJsonObject> promise{};
    };

    Reply<QJsonObject> enqueue(uid_t user, Work work);
    void beginWaiting();
    void completePause();

    Directory *m_directory = nullptr;
    QMap<QString, Method> m_methods;
    std::unique_ptr<QObject> m_term; ///< Receives all that concerns the present services, and ends with them.
    std::deque<Errand> m_waiting;
    std::map<qint64, Promise<QJsonObject>> m_underWay;
    qint64 m_lastTicket = 0;
    std::optional<Promise<>> m_pause;
};

} // namespace gpudesk
