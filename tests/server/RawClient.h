#pragma once

#include "core/protocol/Message.h"
#include "core/protocol/SocketStream.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {

/// Sends a server whatever it is told to, and keeps what comes back.
class RawClient
{
public:
    static inline const QByteArray hello = R"({"id":0,"method":"hello","params":{"version":1}})"
                                           "\n";

    explicit RawClient(Descriptor socket) : m_stream(std::move(socket))
    {
        QObject::connect(&m_stream, &SocketStream::inputEnded, [this] { m_hasEnded = true; });
        QObject::connect(&m_stream, &SocketStream::received, [this](const QByteArray &data) {
            for (const QByteArray &line : must(m_reader.take(data))) {
                const protocol::ServerMessage message = must(protocol::parseServerMessage(line));
                if (const auto *answer = std::get_if<protocol::Answer>(&message))
                    m_answers.insert_or_assign(answer->id, answer->outcome);
            }
        });
    }

    void send(const QByteArray &bytes) { m_stream.write(bytes); }

    /// "ok" or "code: message".
    QString outcome(std::optional<qint64> id)
    {
        std::ignore = eventually([&] { return m_hasEnded || m_answers.contains(id); });
        return m_answers.contains(id) ? outcomeOf(m_answers.at(id)) : "no answer";
    }
    QJsonObject result(qint64 id)
    {
        outcome(id);
        return must(m_answers.at(id));
    }
    /// Why the server has closed the connection.
    QString farewell()
    {
        return eventually([this] { return m_hasEnded; }) ? outcome(std::nullopt) : "still open";
    }

private:
    SocketStream m_stream;
    protocol::LineReader m_reader{protocol::answerLimitMib};
    std::map<std::optional<qint64>, Result<QJsonObject>> m_answers;
    bool m_hasEnded = false;
};

} // namespace gpudesk
