#include "tests/testlab/HttpFront.h"

#include <QRegularExpression>
#include <QSslServer>
#include <QTcpSocket>

namespace gpudesk {
namespace {

const QByteArray endOfHead = "\r\n\r\n";

/// Nothing until all of it is there.
std::optional<HttpRequest> requestIn(const QByteArray &bytes)
{
    const qsizetype headSize = bytes.indexOf(endOfHead);
    const auto header = [&](const QString &start) {
        const QRegularExpression line("\n" + start + "(\\S+)", QRegularExpression::CaseInsensitiveOption);
        return line.match(QString::fromUtf8(bytes.left(headSize))).captured(1).toUtf8();
    };
    const QByteArray body = bytes.mid(headSize + endOfHead.size());
    if (headSize < 0 || body.size() < header("Content-Length: ").toInt())
        return std::nullopt;
    const QByteArrayList words = bytes.split(' ');
    return HttpRequest{words[0], words[1], header("Authorization: Bearer "), body};
}

QByteArray withJsonBody(const QByteArray &head, const QByteArray &body)
{
    return head + "\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: "
           + QByteArray::number(body.size()) + endOfHead + body;
}

} // namespace

HttpFront::HttpFront(Handler handler, const std::optional<QSslConfiguration> &tls) : m_handler(std::move(handler))
{
    if (tls) {
        auto secure = std::make_unique<QSslServer>();
        secure->setSslConfiguration(*tls);
        m_server = std::move(secure);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, m_server.get(), [this] {
        QTcpSocket *socket = m_server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
        serve(socket);
    });
    m_server->listen(QHostAddress::LocalHost);
}

void HttpFront::serve(QTcpSocket *socket)
{
    const std::optional<HttpRequest> request = requestIn(socket->peek(socket->bytesAvailable()));
    if (!request)
        return;
    socket->readAll();
    if (const std::optional<HttpAnswer> answer = m_handler(*request))
        socket->write(withJsonBody("HTTP/1.1 " + QByteArray::number(answer->status) + " -", answer->body));
    socket->disconnectFromHost();
}

HttpAnswer askLoopback(int port, const HttpRequest &request)
{
    constexpr int patienceMs = 120'000;
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    if (!socket.waitForConnected(patienceMs))
        return {};
    const QByteArray bearer = request.token.isEmpty() ? QByteArray() : "\r\nAuthorization: Bearer " + request.token;
    socket.write(withJsonBody(request.method + ' ' + request.target + " HTTP/1.0" + bearer, request.body));
    QByteArray bytes;
    while (socket.waitForReadyRead(patienceMs))
        bytes += socket.readAll();
    return {bytes.split(' ').value(1).toInt(), bytes.mid(bytes.indexOf(endOfHead) + endOfHead.size()).trimmed()};
}

} // namespace gpudesk
