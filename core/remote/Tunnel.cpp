#include "core/remote/Tunnel.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <sys/eventfd.h>

namespace gpudesk {
namespace {

/// Two of SSH's largest packets.
constexpr qsizetype tunnelChunkBytes = 64 << 10;

bool wouldBlock()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

TunnelOrder::TunnelOrder(const QString &toHost, int toPort)
    : host(toHost.toUtf8()), port(toPort), m_settled(eventfd(0, EFD_CLOEXEC))
{}

void TunnelOrder::settle(Result<Descriptor> outcome)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_outcome)
        m_outcome = std::move(outcome);
    eventfd_write(m_settled.get(), 1);
}

std::optional<Result<Descriptor>> TunnelOrder::takeOutcome()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_outcome, std::nullopt);
}

Tunnel::Tunnel(ssh_session session, std::shared_ptr<TunnelOrder> order)
    : m_session(session), m_channel(ssh_channel_new(session)), m_order(std::move(order))
{
    ssh_callbacks_init(&m_callbacks);
    m_callbacks.userdata = this;
    m_callbacks.channel_data_function = [](ssh_session, ssh_channel, void *data, uint32_t size, int, void *self) {
        static_cast<Tunnel *>(self)->m_inward.append(static_cast<char *>(data), size);
        return static_cast<int>(size);
    };
    m_callbacks.channel_eof_function = [](ssh_session, ssh_channel, void *self) {
        static_cast<Tunnel *>(self)->m_hostHasClosed = true;
    };
    m_callbacks.channel_close_function = m_callbacks.channel_eof_function;
    ssh_set_channel_callbacks(m_channel, &m_callbacks);
}

Tunnel::~Tunnel()
{
    if (m_order)
        m_order->settle(Error{"unreachable", Tr::tr("the connection to it was lost")});
    ssh_remove_channel_callbacks(m_channel, &m_callbacks);
    ssh_channel_free(m_channel);
}

void Tunnel::advance()
{
    if (m_order)
        open();
    if (m_order || m_isOver)
        return;
    passOutward();
    passInward();
}

pollfd Tunnel::awaited() const
{
    const short events = static_cast<short>((m_outward.isEmpty() ? POLLIN : 0) | (m_inward.isEmpty() ? 0 : POLLOUT));
    return {events == 0 ? -1 : m_socket.get(), events, 0};
}

/// If whoever ordered it has given up, their socket dies with the order, and that closes the tunnel.
void Tunnel::open()
{
    const int status = ssh_channel_open_forward(m_channel, m_order->host.constData(), m_order->port, "127.0.0.1", 0);
    if (status == SSH_AGAIN)
        return;
    if (status == SSH_OK) {
        auto [ours, theirs] = Descriptor::socketPair();
        m_socket = std::move(ours);
        m_order->settle(std::move(theirs));
    } else {
        // "Channel opening failure: channel 43 error (2) Connection refused"
        const QString words = printable(QString::fromUtf8(ssh_get_error(m_session)));
        m_order->settle(Error{words.contains("error (1)") ? "prohibited" : "unreachable", words.section(") ", -1)});
        m_isOver = true;
    }
    m_order.reset();
}

void Tunnel::passOutward()
{
    if (m_outward.isEmpty()) {
        m_outward.resize(tunnelChunkBytes);
        const ssize_t received = recv(m_socket.get(), m_outward.data(), m_outward.size(), MSG_DONTWAIT);
        m_isOver = received == 0 || (received < 0 && !wouldBlock());
        m_outward.resize(std::max<ssize_t>(received, 0));
    }
    const auto size = static_cast<uint32_t>(std::min<qint64>(m_outward.size(), ssh_channel_window_size(m_channel)));
    if (size > 0 && !m_hostHasClosed)
        m_outward.remove(0, std::max(ssh_channel_write(m_channel, m_outward.constData(), size), 0));
}

void Tunnel::passInward()
{
    if (!m_inward.isEmpty()) {
        const ssize_t sent = send(m_socket.get(), m_inward.constData(), m_inward.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        m_isOver = m_isOver || (sent < 0 && !wouldBlock());
        m_inward.remove(0, std::max<ssize_t>(sent, 0));
    }
    m_isOver = m_isOver || (m_hostHasClosed && m_inward.isEmpty());
}

} // namespace gpudesk
