#include "core/remote/SshChannel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

SshChannel &channelOf(void *userData)
{
    return *static_cast<SshChannel *>(userData);
}

} // namespace

SshChannel::SshChannel(ssh_session session, QByteArray commandLine, QDeadlineTimer startDeadline, Listener listener)
    : m_session(session), m_channel(ssh_channel_new(session)), m_commandLine(std::move(commandLine)),
      m_startDeadline(startDeadline), m_listener(std::move(listener))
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
    ssh_set_channel_callbacks(m_channel, &m_callbacks);
}

SshChannel::~SshChannel()
{
    ssh_remove_channel_callbacks(m_channel, &m_callbacks);
    ssh_channel_free(m_channel);
}

void SshChannel::advance()
{
    // A channel that is cancelled while it opens must still be opened: only then can it be closed.
    if (m_stage == Stage::Opening)
        proceedOn(ssh_channel_open_session(m_channel), Stage::Starting);
    if (m_stage == Stage::Opening || m_stage == Stage::Over)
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
    return m_stage < Stage::Running ? m_startDeadline : QDeadlineTimer(QDeadlineTimer::Forever);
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
