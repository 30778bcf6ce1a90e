#include "core/protocol/SocketStream.h"

#include <cerrno>

namespace gpudesk {

SocketStream::SocketStream(Descriptor socket)
    : m_socket(std::move(socket)), m_readable(m_socket.get(), QSocketNotifier::Read),
      m_writable(m_socket.get(), QSocketNotifier::Write)
{
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &SocketStream::readPiece);
    connect(&m_writable, &QSocketNotifier::activated, this, [this] {
        const qint64 before = m_unsentBytes;
        flush();
        if (m_unsentBytes < before)
            emit progressed();
    });
}

void SocketStream::write(const QByteArray &data)
{
    if (m_socket.get() < 0)
        return;
    m_unsent.push_back(data);
    m_unsentBytes += data.size();
    if (m_unsent.size() == 1)
        flush();
}

void SocketStream::close()
{
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    m_socket = Descriptor();
    m_unsent.clear();
    m_unsentBytes = 0;
}

void SocketStream::readPiece()
{
    std::array<char, 1 << 16> piece;
    const ssize_t count = recv(m_socket.get(), piece.data(), piece.size(), MSG_DONTWAIT);
    if (count > 0) {
        emit received(QByteArray(piece.data(), count));
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        m_readable.setEnabled(false);
        emit inputEnded();
    }
}

void SocketStream::flush()
{
    while (!m_unsent.empty()) {
        const QByteArrayView rest = QByteArrayView(m_unsent.front()).sliced(m_sentOfFirst);
        const ssize_t count = send(m_socket.get(), rest.data(), rest.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            break;
        const qsizetype gone = count < 0 ? rest.size() : count;
        m_unsentBytes -= gone;
        m_sentOfFirst += gone;
        if (gone == rest.size()) {
            m_unsent.pop_front();
            m_sentOfFirst = 0;
        }
    }
    m_writable.setEnabled(!m_unsent.empty());
}

} // namespace gpudesk

#include "moc_SocketStream.cpp"
