#pragma once

#include <QSslConfiguration>
#include <QTcpServer>

#include <functional>
#include <memory>
#include <optional>

namespace gpudesk {

struct HttpRequest
{
    QByteArray method;
    QByteArray target;
    QByteArray token{};
    QByteArray body{};
};

struct HttpAnswer
{
    int status = 0;
    QByteArray body{};
};

/// A web server on loopback that leaves its answers to a function. Where that gives none, it hangs up.
class HttpFront
{
public:
    using Handler = std::function<std::optional<HttpAnswer>(const HttpRequest &)>;

    explicit HttpFront(Handler handler, const std::optional<QSslConfiguration> &tls = {});

    int port() const { return m_server->serverPort(); }

private:
    void serve(QTcpSocket *socket);

    Handler m_handler;
    std::unique_ptr<QTcpServer> m_server;
};

/// Blocks until that port of 127.0.0.1 has answered. The status is 0 if it does not.
HttpAnswer askLoopback(int port, const HttpRequest &request);

} // namespace gpudesk
