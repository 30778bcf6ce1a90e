#pragma once

#include "core/base/Reply.h"
#include "core/server/ServerLimits.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonObject>
#include <QTimer>

#include <sys/types.h>

#include <deque>
#include <map>

namespace gpudesk {

/// One user's share of the server. All their connections draw on it, so opening more of them gains nothing.
class Ration : public QObject
{
public:
    using Turn = std::function<Reply<QJsonObject>()>;

    Ration(uid_t user, const ServerLimits &limits);

    uid_t user() const { return m_user; }
    const ServerLimits &limits() const { return m_limits; }

    Result<> join(const QObject *connection);
    /// Its turns that have not begun never will.
    void leave(const QObject *connection);

    /// For a call that takes so much memory.
    Result<> spend(qint64 bytes);
    /// For an answer of that length.
    void pace(qint64 bytes);
    /// All that the server holds for the connection now.
    Result<> hold(const QObject *connection, qint64 bytes);
    /// The turn lasts until its reply comes.
    void takeTurn(const QObject *connection, Turn turn);

    /// Once a minute at most, so that nobody can flood the log.
    void logCutOff(const Error &reason);
    /// A new one would be no different.
    bool isUntouched() const;

private:
    double callsLeft() const;
    void beginTurns();

    uid_t m_user;
    ServerLimits m_limits;
    std::map<const QObject *, qint64> m_heldBytesByConnection;
    qint64 m_heldBytes = 0;
    double m_callsLeft;
    QElapsedTimer m_sinceSpending;
    std::deque<std::pair<const QObject *, Turn>> m_waiting;
    int m_turnsUnderWay = 0;
    std::chrono::steady_clock::time_point m_answersPaidAt{};
    QTimer m_rest;
    QDeadlineTimer m_quiet;
};

} // namespace gpudesk
