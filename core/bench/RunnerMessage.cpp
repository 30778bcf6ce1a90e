#include "core/bench/RunnerMessage.h"

#include <QJsonDocument>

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
    const QString text = fields["message"].toString();
    return code == "bad-arguments" ? Error::badArguments(text) : Error{code, text};
}

} // namespace gpudesk
