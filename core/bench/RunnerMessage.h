#pragma once

#include "core/base/Result.h"

#include <QJsonObject>

#include <optional>

namespace gpudesk {

/// One line of the runner's output.
struct RunnerMessage
{
    QString type;
    QJsonObject fields; ///< Without `type` and `protocol`.

    /// Nothing for a line that is not of our protocol.
    static std::optional<RunnerMessage> parse(const QByteArray &line);

    /// What a message of the type `error` tells.
    std::optional<Error> error() const;
};

/// The messages in a runner's output that is read from a file in pieces.
class RunnerTranscript
{
public:
    /// As for a stored run, which is what the messages become.
    static constexpr int limitMib = 64;

    /// Those that `piece` completes.
    Result<QList<RunnerMessage>> take(const QByteArray &piece);

private:
    qint64 m_bytes = 0;
    QByteArray m_partialLine;
};

} // namespace gpudesk
