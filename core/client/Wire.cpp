#include "core/client/Wire.h"

#include "core/base/Tr.h"
#include "core/protocol/Message.h"
#include "core/protocol/SocketStream.h"
#include "core/protocol/UnixSocket.h"
#include "core/remote/Script.h"

#include <QLocale>

namespace gpudesk {
namespace {

Error connectionClosed(const QString &lastWords = {})
{
    return {"connection-closed", Tr::tr("The server closed the connection. %1").arg(lastWords).trimmed()};
}

class SocketWire final : public Wire
{
public:
    explicit SocketWire(Descriptor socket) : m_stream(std::move(socket))
    {
        connect(&m_stream, &SocketStream::received, this, &SocketWire::take);
        connect(&m_stream, &SocketStream::inputEnded, this, [this] { emit ended(connectionClosed()); });
        const auto announce = [this] {
            emit reached();
            emit opened();
        };
        QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
    }

    void write(const QByteArray &line) override { m_stream.write(line); }

private:
    void take(const QByteArray &data)
    {
        const Result<QByteArrayList> lines = m_reader.take(data);
        if (!lines) {
            m_stream.close();
            emit ended(lines.error());
            return;
        }
        for (const QByteArray &line : *lines)
            emit lineReceived(line);
    }

    SocketStream m_stream;
    protocol::LineReader m_reader{protocol::answerLimitMib};
};

class ShellWire final : public Wire
{
public:
    ShellWire(Shell &shell, const QString &socketPath) : m_script(shell, relayScript, {socketPath, QLocale().name()})
    {
        m_script.limitLines(protocol::answerLimitMib);
        connect(&m_script, &Script::started, this, &Wire::reached);
        connect(&m_script, &Script::ready, this, &Wire::opened);
        connect(&m_script, &Script::lineReceived, this, &Wire::lineReceived);
        connect(&m_script, &Script::finished, this, [this](const Result<int> &exitStatus, const QString &errorOutput) {
            emit ended(exitStatus ? explain(*exitStatus, errorOutput) : exitStatus.error());
        });
    }

    void write(const QByteArray &line) override { m_script.write(line); }

private:
    /// A login without a terminal often has a short PATH, and has not the language in which the user reads its errors.
    static constexpr auto relayScript = R"(PATH=$PATH:/usr/local/bin:/usr/bin:$HOME/.local/bin
command -v gpudesk-server >/dev/null || exit 200
export LC_ALL=C.UTF-8 LANGUAGE="$2"
exec gpudesk-server connect --socket "$1")";
    static constexpr int notInstalled = 200;

    static Error explain(int exitStatus, const QString &errorOutput)
    {
        if (exitStatus != notInstalled)
            return connectionClosed(exitStatus == 0 ? QString() : errorOutput);
        return {"not-installed", Tr::tr("gpudesk-server is not installed there, or not on the PATH. Check the server's "
                                        "name, or ask an administrator to install it.")};
    }

    Script m_script;
};

} // namespace

Result<std::unique_ptr<Wire>> wireToSocket(const QString &path)
{
    Result<Descriptor> socket = connectToSocket(path);
    if (!socket)
        return socket.error();
    return std::unique_ptr<Wire>(std::make_unique<SocketWire>(std::move(*socket)));
}

std::unique_ptr<Wire> wireThroughShell(Shell &shell, const QString &socketPath)
{
    return std::make_unique<ShellWire>(shell, socketPath);
}

} // namespace gpudesk

#include "moc_Wire.cpp"
