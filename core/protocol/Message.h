#pragma once

#include "core/base/Result.h"

#include <QJsonObject>

#include <optional>

/// The frame of docs/protocol.md: one JSON object a line.
namespace gpudesk::protocol {

// Room for a Batch of the most changes, and for a calendar of 100,000 bookings.
constexpr int callLimitMib = 16;
constexpr int answerLimitMib = 32;
constexpr int mostValues = 1'000'000;
constexpr int deepestNesting = 16;

struct Call
{
    qint64 id = 0;
    QString method;
    QJsonObject parameters{};
    qint64 heldBytes = 0; ///< About what it takes in memory, once parsed.
};

struct Answer
{
    std::optional<qint64> id; ///< None for the error with which a connection ends.
    Result<QJsonObject> outcome;
};

struct Event
{
    QString name;
    QJsonObject data;
};

using ServerMessage = std::variant<Answer, Event>;

/// Each with its line end.
QByteArray encode(const Call &call);
QByteArray encode(const Answer &answer);
QByteArray encode(const Event &event);

/// Fails with "bad-message", or with "too-large" before it has built anything.
Result<Call> parseCall(const QByteArray &line);
Result<ServerMessage> parseServerMessage(const QByteArray &line);

Error tooLarge(int limitMib);

/// Cuts what arrives into lines.
class LineReader
{
public:
    explicit LineReader(int limitMib) : m_limitMib(limitMib) {}

    /// The lines that `data` completes. Fails as soon as one is over the limit, without waiting for its end.
    Result<QByteArrayList> take(const QByteArray &data);
    qint64 heldBytes() const { return m_partial.size(); }

private:
    int m_limitMib;
    QByteArray m_partial;
};

} // namespace gpudesk::protocol
