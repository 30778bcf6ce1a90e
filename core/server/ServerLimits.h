#pragma once

#include "core/base/Time.h"

namespace gpudesk {

/// What keeps one client from slowing the others, as docs/protocol.md states it. Message.h limits single messages.
struct ServerLimits
{
    int connections = 2000;
    int connectionsPerUser = 64; ///< A class may share one account.

    /// A user's calls, over all their connections. Connecting counts as one, and a large call as several.
    double callsPerSecond = 200;
    double callsInABurst = 4000;
    qint64 bytesPerCall = 32 << 10;

    /// A short call can ask for a long answer, which takes time to write. Past this, a user's further calls wait.
    qint64 answerBytesPerSecond = 8 << 20;

    int turnsPerUser = 16;              ///< Calls that are worked on at once. Further ones wait.
    int unanswered = 256;               ///< On one connection.
    qint64 heldBytesPerUser = 64 << 20; ///< Unanswered calls, and answers that are not yet taken.

    std::chrono::milliseconds greeting = 10s;
    std::chrono::milliseconds notReading = 30s;
    std::chrono::milliseconds silence = 10min; ///< Frees the connections of laptops that were shut.
};

} // namespace gpudesk
