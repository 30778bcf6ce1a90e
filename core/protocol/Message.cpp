#include "core/protocol/Message.h"

#include "core/base/Tr.h"
#include "core/protocol/Fields.h"

#include <QJsonDocument>

namespace gpudesk::protocol {
namespace {

const QStringList errorKindWords{"failed", "bad-input", "refused"};

/// Qt spends 16 bytes on a value, and more on one that holds others.
constexpr qint64 bytesPerValue = 32;

QByteArray lineOf(const QJsonObject &message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

Error badMessage(const QString &cause)
{
    return {"bad-message", Tr::tr("This is not a message of gpudesk's protocol. %1").arg(cause), Error::Kind::BadInput};
}

Result<QJsonObject> objectIn(const QByteArray &line)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (document.isObject())
        return document.object();
    const QString rule = Tr::tr("Each line must be one JSON object.");
    return badMessage(document.isNull() ? QString("%1 (%2)").arg(rule, error.errorString()) : rule);
}

struct JsonShape
{
    qint64 values = 1;
    int depth = 0;
};

/// Measures JSON without building it.
JsonShape shapeOf(const QByteArray &line)
{
    JsonShape shape;
    int depth = 0;
    bool isInText = false;
    bool isEscaped = false;
    for (const char byte : line) {
        if (isInText) {
            isInText = isEscaped || byte != '"';
            isEscaped = !isEscaped && byte == '\\';
        } else if (byte == '"') {
            isInText = true;
        } else if (byte == '[' || byte == '{') {
            shape.depth = std::max(shape.depth, ++depth);
            ++shape.values;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == ',') {
            ++shape.values;
        }
    }
    return shape;
}

Result<QJsonObject> outcomeIn(const QJsonObject &message, const Fields &fields)
{
    if (!fields.has("error")) {
        fields.object("result");
        return message["result"].toObject();
    }
    const Fields error = fields.object("error");
    return Error{error.text("code"), error.text("message", answerLimitMib << 20),
                 static_cast<Error::Kind>(error.choice("kind", errorKindWords))};
}

} // namespace

QByteArray encode(const Call &call)
{
    return lineOf({{"id", call.id}, {"method", call.method}, {"params", call.parameters}});
}

QByteArray encode(const Answer &answer)
{
    const QJsonValue id = answer.id ? QJsonValue(*answer.id) : QJsonValue();
    if (answer.outcome)
        return lineOf({{"id", id}, {"result", *answer.outcome}});
    const Error &error = answer.outcome.error();
    const QString &kind = errorKindWords[static_cast<int>(error.kind)];
    return lineOf(
        {{"id", id}, {"error", QJsonObject{{"code", error.code}, {"kind", kind}, {"message", error.message}}}});
}

QByteArray encode(const Event &event)
{
    return lineOf({{"event", event.name}, {"data", event.data}});
}

Result<Call> parseCall(const QByteArray &line)
{
    const JsonShape shape = shapeOf(line);
    if (shape.values > mostValues || shape.depth > deepestNesting) {
        return Error{"too-large",
                     Tr::tr("A request may hold %1 values, nested %2 deep.").arg(mostValues).arg(deepestNesting),
                     Error::Kind::BadInput};
    }
    const Result<QJsonObject> message = objectIn(line);
    if (!message)
        return message.error();

    const Fields fields(*message);
    const Call call{fields.bigInteger("id"), fields.text("method"), message->value("params").toObject(),
                    line.size() + shape.values * bytesPerValue};
    if (fields.has("params"))
        fields.object("params");
    const Result<> read = fields.result();
    return read ? Result<Call>(call) : badMessage(read.error().message);
}

Result<ServerMessage> parseServerMessage(const QByteArray &line)
{
    const Result<QJsonObject> message = objectIn(line);
    if (!message)
        return message.error();

    const Fields fields(*message);
    const std::optional<qint64> id = fields.has("id") ? std::optional(fields.bigInteger("id")) : std::nullopt;
    const ServerMessage parsed = fields.has("event")
                                     ? ServerMessage(Event{fields.text("event"), message->value("data").toObject()})
                                     : ServerMessage(Answer{id, outcomeIn(*message, fields)});
    const Result<> read = fields.result();
    return read ? Result<ServerMessage>(parsed) : badMessage(read.error().message);
}

Error tooLarge(int limitMib)
{
    return {"too-large",
            Tr::tr("The message is over the limit of %1 MiB. Send, or ask for, less at a time.").arg(limitMib),
            Error::Kind::BadInput};
}

Result<QByteArrayList> LineReader::take(const QByteArray &data)
{
    const qint64 limit = qint64(m_limitMib) << 20;
    QByteArrayList lines = data.split('\n');
    lines.first() = std::move(m_partial.append(lines.first()));
    const bool isTooLong = std::ranges::any_of(lines, [limit](const QByteArray &line) { return line.size() > limit; });
    m_partial = lines.takeLast();
    if (!isTooLong)
        return lines;
    m_partial.clear();
    return tooLarge(m_limitMib);
}

} // namespace gpudesk::protocol
