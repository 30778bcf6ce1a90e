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

} // namespace gpudesk
