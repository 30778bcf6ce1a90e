#pragma once

#include "core/base/Result.h"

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

    SshChannel(ssh_session session, QByteArray commandLine, QDeadlineTimer startDeadline, Listener listener);
    ~SshChannel();
    Q_DISABLE_COPY_MOVE(SshChannel)

    void write(const QByteArray &input) { m_input += input; }
    void closeInput() { m_inputEnds = true; }
    void cancel() { m_cancelled = true; }

    /// Does all that can be done without waiting.
    void advance();
    bool isOver() const { return m_stage == Stage::Over; }
    /// By when the server must have started the command; forever once it has.
    QDeadlineTimer deadline() const;

private:
    enum class Stage { Opening, Starting, Running, Over };

    void proceedOn(int status, Stage next);
    void markStarted();
    void sendInput();

    ssh_session m_session;
    ssh_channel m_channel;
    ssh_channel_callbacks_struct m_callbacks{};
    QByteArray m_commandLine;
    QDeadlineTimer m_startDeadline;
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
