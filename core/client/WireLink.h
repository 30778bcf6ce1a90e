#pragma once

#include "core/client/ServerLink.h"
#include "core/lab/Lab.h"

#include <QTimer>

#include <deque>
#include <map>

namespace gpudesk {

class Shell;
class Wire;

struct LinkTimes
{
    std::chrono::milliseconds answer = 60s; ///< An import of the most bookings takes a good part of it.
    std::chrono::milliseconds ping = 15s;   ///< Between two pings, and for the answer to one or to the greeting.
    std::chrono::milliseconds firstRetry = 250ms;
    std::chrono::milliseconds longestRetry = 10s;
};

/**
 * The link to a real server: straight to its socket, or through `gpudesk-server connect` on its host.
 *
 * disconnected() also follows each attempt that fails, with the cause's own code: "not-running", "not-installed",
 * "version", or one of HostState. After a cause that only a person can mend, the next attempt waits for a call.
 */
class WireLink final : public ServerLink
{
public:
    /// Gives the shell of `address.host`, for each attempt. The shell must outlive the link.
    using ShellSource = std::function<Result<Shell *>()>;

    explicit WireLink(ServerAddress address, ShellSource shell = {}, LinkTimes times = {});
    ~WireLink() override;

    QString name() const override;
    bool isConnected() const override { return m_isGreeted; }
    Reply<QJsonObject> call(const QString &method, const QJsonObject &parameters = {}) override;

private:
    struct Pending
    {
        qint64 id;
        QByteArray line;
        std::chrono::milliseconds patience;
        Promise<QJsonObject> promise{};
        std::unique_ptr<QTimer> deadline{};
    };

    Pending prepare(const QString &method, const QJsonObject &parameters, std::chrono::milliseconds patience);
    Result<std::unique_ptr<Wire>> dial() const;
    void open();
    void sendWaiting();
    void send(Pending pending);
    void takeLine(const QByteArray &line);
    void takeGreeting(const Result<QJsonObject> &greeting);
    void giveUpOn(qint64 id, qint64 linesAtSending);
    void drop(const Error &reason);

    ServerAddress m_address;
    ShellSource m_shell;
    LinkTimes m_times;
    std::unique_ptr<Wire> m_wire;
    bool m_isGreeted = false;
    qint64 m_lastId = 0;
    qint64 m_linesHeard = 0;
    std::deque<Pending> m_waiting;
    std::map<qint64, Pending> m_sent;
    std::chrono::milliseconds m_retryDelay;
    QTimer m_retry;
    QTimer m_greetingDeadline;
    QTimer m_pings;
};

} // namespace gpudesk
