#include "core/remote/SshChannel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

/// A queued command asks again after as long as it has waited already, within these bounds.
constexpr std::chrono::milliseconds shortestQueuePause = 50ms;
constexpr std::chrono::milliseconds longestQueuePause = 1s;

SshChannel &channelOf(void *userData)
{
    return *static_cast<SshChannel *>(userData);
}

} // namespace

SshChannel::SshChannel(ssh_session session, QByteArray commandLine, Seconds timeout, Listener listener)
    : m_session(session), m_commandLine(std::move(commandLine)), m_timeout(timeout), m_listener(std::move(listener))
{
    // Callbacks, because any call on the session may read packets that are meant for another of its channels.
    ssh_callbacks_init(&m_callbacks);
    m_callbacks.userdata = this;
    m_callbacks.channel_data_function = [](ssh_session, ssh_channel, void *data, uint32_t size, int isError,
                                           void *userData) {
        SshChannel &self = channelOf(userData);
        self.markStarted();
        (isError ? self.m_listener.errorOutput : self.m_listener.output)(QByteArray(static_cast<char *>(data), size));
        return static_cast<int>(size);
    };
    m_callbacks.channel_exit_status_function = [](ssh_session, ssh_channel, int status, void *userData) {
        channelOf(userData).m_exitStatus = status;
    };
    m_callbacks.channel_exit_signal_function = [](ssh_session, ssh_channel, const char *signal, int, const char *,
                                                  const char *, void *userData) {
        channelOf(userData).m_exitStatus =
            Error{"killed", Tr::tr("The command was ended by the signal %1.").arg(printable(signal))};
    };
    m_callbacks.channel_close_function = [](ssh_session, ssh_channel, void *userData) {
        channelOf(userData).m_closedByServer = true;
    };
    createChannel();
}

SshChannel::~SshChannel()
{
    freeChannel();
}

void SshChannel::advance()
{
    if (m_stage == Stage::Queued && m_cancelled)
        m_stage = Stage::Over;
    if (m_stage == Stage::Queued && m_stageDeadline.hasExpired()) {
        freeChannel();
        createChannel();
    }
    // A channel that is cancelled while it opens must still be opened: only then can it be closed.
    if (m_stage == Stage::Opening)
        open();
    if (m_stage <= Stage::Opening || m_stage == Stage::Over)
        return;

    if (m_cancelled) {
        if (m_stage == Stage::Running && !m_closedByServer)
            ssh_channel_request_send_signal(m_channel, "TERM");
        m_stage = Stage::Over;
        return;
    }
    if (m_stage == Stage::Starting && !m_closedByServer)
        proceedOn(ssh_channel_request_exec(m_channel, m_commandLine.constData()), Stage::Running);
    if (m_stage == Stage::Running) {
        markStarted();
        sendInput();
    }
    if (m_closedByServer && m_stage != Stage::Over) {
        markStarted();
        m_stage = Stage::Over;
        m_listener.finished(m_exitStatus.value_or(Error{"cut-off", Tr::tr("The command ended with no exit status.")}));
    }
}

QDeadlineTimer SshChannel::deadline() const
{
    return m_stage < Stage::Running ? m_stageDeadline : QDeadlineTimer(QDeadlineTimer::Forever);
}

void SshChannel::createChannel()
{
    m_channel = ssh_channel_new(m_session);
    ssh_set_channel_callbacks(m_channel, &m_callbacks);
    m_stage = Stage::Opening;
    m_stageDeadline.setRemainingTime(m_timeout);
}

void SshChannel::freeChannel()
{
    ssh_remove_channel_callbacks(m_channel, &m_callbacks);
    ssh_channel_free(m_channel);
}

/// A server runs only so many commands a connection (MaxSessions), and does not say how many. The others queue here.
void SshChannel::open()
{
    const int status = ssh_channel_open_session(m_channel);
    if (status != SSH_ERROR || m_timeQueued >= m_timeout)
        return proceedOn(status, Stage::Starting);
    const std::chrono::milliseconds pause = std::clamp(m_timeQueued, shortestQueuePause, longestQueuePause);
    m_timeQueued += pause;
    m_stageDeadline.setRemainingTime(pause);
    m_stage = Stage::Queued;
}

void SshChannel::proceedOn(int status, Stage next)
{
    if (status == SSH_OK) {
        m_stage = next;
    } else if (status != SSH_AGAIN && !m_closedByServer && ssh_is_connected(m_session)) {
        m_stage = Stage::Over;
        m_listener.finished(
            Error{"cannot-start",
                  Tr::tr("The SSH server refused to run a command: %1").arg(printable(ssh_get_error(m_session)))});
    }
}

void SshChannel::markStarted()
{
    if (!std::exchange(m_announced, true))
        m_listener.started();
}

void SshChannel::sendInput()
{
    while (!m_input.isEmpty() && !m_closedByServer) {
        const auto size = static_cast<uint32_t>(std::min<qint64>(m_input.size(), ssh_channel_window_size(m_channel)));
        const int written = size > 0 ? ssh_channel_write(m_channel, m_input.constData(), size) : 0;
        if (written <= 0)
            return;
        m_input.remove(0, written);
    }
    if (!m_closedByServer && std::exchange(m_inputEnds, false))
        ssh_channel_send_eof(m_channel);
}

} // namespace gpudesk
