#include "core/server/ClientConnection.h"

#include "core/base/Tr.h"
#include "core/protocol/Fields.h"
#include "core/protocol/Version.h"

namespace gpudesk {
namespace {

Error noGreeting()
{
    return {"no-hello", Tr::tr(R"(A connection must begin, without delay, with the method "hello".)"),
            Error::Kind::BadInput};
}

Result<> checkGreeting(const protocol::Call &call)
{
    if (call.method != "hello")
        return noGreeting();
    const protocol::Fields fields(call.parameters);
    const Result<int> version = fields.result(fields.integer("version"));
    return version ? protocol::checkVersions(*version, protocol::version) : version.error();
}

} // namespace

ClientConnection::ClientConnection(Descriptor socket, Ration &ration, Dispatcher &dispatcher)
    : m_stream(std::move(socket)), m_ration(ration), m_dispatcher(dispatcher)
{
    connect(&m_stream, &SocketStream::received, this, &ClientConnection::takeData);
    connect(&m_stream, &SocketStream::inputEnded, this, [this] {
        m_stage = Stage::Finishing; // A script may close its input, and still wait for the answers.
        review();
    });
    connect(&m_stream, &SocketStream::progressed, this, [this] {
        m_notReading.stop();
        review();
    });
    m_silence.callOnTimeout(this, [this] {
        cutOff(m_stage == Stage::Greeting ? noGreeting() : Error{"silent", Tr::tr("The client has fallen silent.")});
    });
    m_notReading.callOnTimeout(this, [this] { cutOff({"not-reading", Tr::tr("The client has stopped reading.")}); });
}

ClientConnection::~ClientConnection()
{
    if (m_stage != Stage::Closed)
        m_ration.leave(this);
}

void ClientConnection::start()
{
    if (const Result<> joined = m_ration.join(this); !joined)
        return cutOff(joined.error());
    m_silence.start(m_ration.limits().greeting);
    // Whoever may run containers commands thousands of nameless ids. None of those keeps a connection until it greets.
    m_ration.takeTurn(this, [this] {
        Reply<QJsonObject> known = m_dispatcher.greet(m_ration.user());
        known.then(this, [this](const Result<QJsonObject> &outcome) {
            if (!outcome)
                cutOff(outcome.error());
        });
        return known;
    });
}

void ClientConnection::sendEvent(const QString &name, const QByteArray &line)
{
    if (m_subscriptions.contains(name))
        send(line);
}

void ClientConnection::cutOff(const Error &reason)
{
    if (m_stage == Stage::Closed)
        return;
    m_ration.logCutOff(reason);
    m_stream.write(protocol::encode(protocol::Answer{std::nullopt, reason}));
    close();
}

void ClientConnection::takeData(const QByteArray &data)
{
    const Result<QByteArrayList> lines = m_reader.take(data);
    if (!lines) {
        std::ignore = m_ration.spend(qint64(protocol::callLimitMib) << 20);
        return cutOff(lines.error());
    }
    for (const QByteArray &line : *lines) {
        if (const Result<> taken = takeLine(line); !taken)
            return cutOff(taken.error());
    }
    review();
}

Result<> ClientConnection::takeLine(const QByteArray &line)
{
    if (line.isEmpty() || line == "\r")
        return m_ration.spend(0);
    const Result<protocol::Call> call = protocol::parseCall(line);
    // One that fails may have taken as long to read as the densest that passes.
    Result<> spent = m_ration.spend(call ? call->heldBytes : line.size() * 16);
    if (!call)
        return call.error();
    return spent ? takeCall(*call) : spent;
}

Result<> ClientConnection::takeCall(const protocol::Call &call)
{
    if (m_stage == Stage::Greeting) {
        if (Result<> greeted = checkGreeting(call); !greeted)
            return greeted;
        m_stage = Stage::Talking;
    }
    m_silence.start(m_ration.limits().silence);
    if (call.method == "ping") {
        m_stream.write(protocol::encode(protocol::Answer{call.id, QJsonObject()}));
        return Done();
    }
    if (++m_unanswered > m_ration.limits().unanswered) {
        return Error{"too-many-requests",
                     Tr::tr("The connection is over its limit of unanswered requests, which is %1.")
                         .arg(m_ration.limits().unanswered)};
    }
    m_unansweredBytes += call.heldBytes;
    m_ration.takeTurn(this, [this, call] {
        Reply<QJsonObject> reply = dispatch(call);
        reply.then(this, [this, id = call.id, bytes = call.heldBytes](const Result<QJsonObject> &outcome) {
            --m_unanswered;
            m_unansweredBytes -= bytes;
            answer(id, outcome);
        });
        return reply;
    });
    return Done();
}

Reply<QJsonObject> ClientConnection::dispatch(const protocol::Call &call)
{
    if (call.method == "hello")
        return m_dispatcher.greet(m_ration.user());
    return m_dispatcher.answer(m_ration.user(), call, [self = QPointer(this)](const QString &event) {
        if (self)
            self->m_subscriptions.insert(event);
    });
}

void ClientConnection::answer(qint64 id, const Result<QJsonObject> &outcome)
{
    if (m_stage == Stage::Closed)
        return;
    const QByteArray line = protocol::encode(protocol::Answer{id, outcome});
    m_ration.pace(line.size());
    const bool fits = line.size() <= protocol::answerLimitMib << 20;
    send(fits ? line : protocol::encode(protocol::Answer{id, protocol::tooLarge(protocol::answerLimitMib)}));
}

void ClientConnection::send(const QByteArray &line)
{
    m_stream.write(line);
    review();
}

void ClientConnection::review()
{
    if (m_stage == Stage::Closed)
        return;
    const qint64 unsent = m_stream.unsentBytes();
    if (const Result<> held = m_ration.hold(this, m_reader.heldBytes() + m_unansweredBytes + unsent); !held)
        cutOff(held.error());
    else if (unsent > 0 && !m_notReading.isActive())
        m_notReading.start(m_ration.limits().notReading);
    else if (unsent == 0 && m_unanswered == 0 && m_stage == Stage::Finishing)
        close();
}

void ClientConnection::close()
{
    m_stage = Stage::Closed;
    m_stream.close();
    m_silence.stop();
    m_notReading.stop();
    m_ration.leave(this);
    emit closed();
}

} // namespace gpudesk

#include "moc_ClientConnection.cpp"
