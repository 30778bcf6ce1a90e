#pragma once

#include "core/base/Reply.h"
#include "core/base/Time.h"
#include "core/lab/Lab.h"

#include <gmock/gmock.h>

#include <atomic>
#include <functional>

// GoogleTest finds these by their names.
void PrintTo(const QString &text, std::ostream *stream);
void PrintTo(const QByteArray &bytes, std::ostream *stream);

namespace gpudesk {

using testing::AllOf;
using testing::Contains;
using testing::Not;

/// Runs the event loop until `condition` holds. The limit is only there to end a test that has failed.
[[nodiscard]] bool eventually(const std::function<bool()> &condition, Seconds limit = 120s);

template <typename T>
Result<T> await(const Reply<T> &reply)
{
    QObject receiver;
    std::optional<Result<T>> outcome;
    reply.then(&receiver, [&](const Result<T> &result) { outcome = result; });
    return eventually([&] { return outcome.has_value(); }) ? *outcome : Error{"no-reply", "The reply never came."};
}

/// The value. An error fails the test on the spot.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(QString(result.error().code + ": " + result.error().message).toStdString());
    return std::move(*result);
}

template <typename T>
T must(const Reply<T> &reply)
{
    return must(await(reply));
}

/// "code: message", or "ok".
template <typename T>
QString outcomeOf(const Result<T> &result)
{
    return result ? "ok" : result.error().code + ": " + result.error().message;
}

MATCHER_P(Says, text, "")
{
    return QString(arg).contains(text);
}

class ManualClock final : public Clock
{
public:
    explicit ManualClock(Instant start) : m_now(start) {}

    Instant now() const override { return m_now; }
    void advance(Seconds by) { m_now = now() + by; }

private:
    std::atomic<Instant> m_now;
};

/// From ISO 8601, in UTC unless it has an offset.
Instant at(const char *time);
/// A Monday at 09:00 UTC.
inline const Instant testNow = std::chrono::sys_days(std::chrono::January / 11 / 2027) + 9h;

Lab labFrom(const QString &toml);
QString sourcePath(const QString &relative);
/// A program of this build.
QString programPath(const QString &name);
QByteArray contentsOf(const QString &path);
/// Also makes its folder. Anybody may read and run it.
void putFile(const QString &path, const QByteArray &contents);
/// Its standard output. Throws unless it succeeds.
QByteArray runTool(const QString &program, const QStringList &arguments);
/// Whether some living process has `text` in its command line.
bool isProcessRunning(const QString &text);

} // namespace gpudesk
