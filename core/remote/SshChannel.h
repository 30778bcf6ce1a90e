#pragma once

#include "core/base/Time.h"

#include <QByteArray>
#include <QDeadlineTimer>

#include <libssh/callbacks.h>

#include <functional>
#include <optional>

namespace gpudesk {

/// One command on an SSH session. It never blocks, and belongs to the session's thread.
class SshChannel
{
public:
    struct Listener
    {
        std::function<void()> started;
        std::function<void(const QByteArray &)> output;
        std::function<void(const QByteArray &)> errorOutput;
        std::function<void(const Result<int> &)> finished;
    };

    SshChannel(ssh_session session, QByteArray commandLine, Seconds timeout, Listener listener);
    ~SshChannel();
    Q_DISABLE_COPY_MOVE(SshChannel)

    void write(const QByteArray &input) { m_input += input; }
    void closeInput() { m_inputEnds = true; }
    void cancel() { m_cancelled = true; }

    /// Does all that can be done without waiting.
    void advance();
    bool isOver() const { return m_stage == Stage::Over; }
    /// When advance() is due although nothing has arrived.
    QDeadlineTimer deadline() const;
    /// The server has neither started nor refused the command in time.
    bool isOverdue() const { return m_stage != Stage::Queued && deadline().hasExpired(); }

private:
    enum class Stage { Queued, Opening, Starting, Running, Over };

    void createChannel();
    void freeChannel();
    void open();
    void proceedOn(int status, Stage next);
    void markStarted();
    void sendInput();

    ssh_session m_session;
    ssh_channel m_channel = nullptr;
    ssh_channel_callbacks_struct m_callbacks{};
    QByteArray m_commandLine;
    Seconds m_timeout;
    QDeadlineTimer m_stageDeadline;
    std::chrono::milliseconds m_timeQueued{};
    Listener m_listener;
    Stage m_stage = Stage::Opening;
    QByteArray m_input;
    std::optional<Result<int>> m_exitStatus;
    bool m_announced = false;
    bool m_inputEnds = false;
    bool m_cancelled = false;
    bool m_closedByServer = false;
};

} // namespace gpudesk
