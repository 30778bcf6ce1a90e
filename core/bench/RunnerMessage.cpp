#include "core/bench/RunnerMessage.h"

#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"

#include <QJsonDocument>

#include <utility>

namespace gpudesk {

std::optional<RunnerMessage> RunnerMessage::parse(const QByteArray &line)
{
    constexpr int runnerProtocol = 1;
    QJsonObject fields = QJsonDocument::fromJson(line).object();
    if (fields.take("protocol") != runnerProtocol)
        return std::nullopt;
    const QString type = fields.take("type").toString();
    return RunnerMessage{type, fields};
}

std::optional<Error> RunnerMessage::error() const
{
    if (type != "error")
        return std::nullopt;
    const QString code = fields["code"].toString();
    const QString text = translatedFromRunner(fields["message"]);
    return code == "bad-arguments" ? Error::badArguments(text) : Error{code, text};
}

Result<QList<RunnerMessage>> RunnerTranscript::take(const QByteArray &piece)
{
    m_bytes += piece.size();
    if (m_bytes > limitMib << 20)
        return Error{"too-much-output", Tr::tr("The host printed over the limit of %1 MiB.").arg(limitMib)};

    QByteArrayList lines = piece.split('\n');
    m_partialLine += lines.takeFirst();
    QList<RunnerMessage> messages;
    for (const QByteArray &next : std::as_const(lines)) {
        if (const std::optional<RunnerMessage> message = RunnerMessage::parse(std::exchange(m_partialLine, next)))
            messages << *message;
    }
    return messages;
}

} // namespace gpudesk
