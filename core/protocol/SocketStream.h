#pragma once

#include "core/remote/Descriptor.h"

#include <QSocketNotifier>

#include <deque>

namespace gpudesk {

/**
 * A connected socket that never blocks. Unlike QLocalSocket, it can still write after its input has ended, shares one
 * message among all who are to get it, and reads one piece in each turn of the event loop, so no peer crowds out
 * another.
 *
 * What a peer can no longer take is dropped; inputEnded() tells that it has gone.
 */
class SocketStream : public QObject
{
    Q_OBJECT

public:
    explicit SocketStream(Descriptor socket);

    void write(const QByteArray &data);
    qint64 unsentBytes() const { return m_unsentBytes; }
    /// Drops what is unsent. No signal follows.
    void close();

signals:
    void received(const QByteArray &data);
    void inputEnded();
    /// The peer has taken some of what had to wait.
    void progressed();

private:
    void readPiece();
    void flush();

    Descriptor m_socket;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    std::deque<QByteArray> m_unsent;
    qsizetype m_sentOfFirst = 0;
    qint64 m_unsentBytes = 0;
};

} // namespace gpudesk
