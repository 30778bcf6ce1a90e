#include "core/client/WireLink.h"

#include "core/base/Tr.h"
#include "core/client/Wire.h"
#include "core/protocol/Message.h"
#include "core/protocol/Version.h"

#include <QRandomGenerator>

namespace gpudesk {
namespace {

/// Well under what a server lets a connection have unanswered.
constexpr size_t mostCallsSent = 64;
constexpr qint64 greetingId = 0;

/// Trying again unasked would put the same question to the user, or lock their account.
bool waitsForAPerson(const Error &reason)
{
    return reason.code == "login-failed" || reason.code == "untrusted" || reason.code == "offline";
}

Error serverSilent()
{
    return {"timeout", Tr::tr("It does not answer.")};
}

Error replyLostAt(const QString &server, const Error &reason)
{
    return {"reply-lost", Tr::tr("The answer of the server %1 was lost. %2").arg(server, reason.message)};
}

} // namespace

WireLink::WireLink(ServerAddress address, ShellSource shell, LinkTimes times)
    : m_address(std::move(address)), m_shell(std::move(shell)), m_times(times), m_retryDelay(times.firstRetry)
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &WireLink::open);
    m_greetingDeadline.setSingleShot(true);
    m_greetingDeadline.callOnTimeout(this, [this] { drop(serverSilent()); });
    m_pings.callOnTimeout(this, [this] {
        if (m_sent.empty())
            send(prepare("ping", {}, m_times.ping));
    });
}

WireLink::~WireLink() = default;

QString WireLink::name() const
{
    return m_address.host ? m_address.host->host : m_address.socket;
}

Reply<QJsonObject> WireLink::call(const QString &method, const QJsonObject &parameters)
{
    Pending pending = prepare(method, parameters, m_times.answer);
    if (pending.line.size() > protocol::callLimitMib << 20)
        return protocol::tooLarge(protocol::callLimitMib);
    Reply<QJsonObject> reply = pending.promise.reply();
    m_waiting.push_back(std::move(pending));
    if (m_wire)
        sendWaiting();
    else
        m_retry.start(0);
    return reply;
}

WireLink::Pending WireLink::prepare(const QString &method, const QJsonObject &parameters,
                                    std::chrono::milliseconds patience)
{
    const qint64 id = ++m_lastId;
    return {id, protocol::encode(protocol::Call{id, method, parameters}), patience};
}

Result<std::unique_ptr<Wire>> WireLink::dial() const
{
    if (!m_address.host)
        return wireToSocket(m_address.socket);
    const Result<Shell *> shell = m_shell();
    if (!shell)
        return shell.error();
    return wireThroughShell(**shell, m_address.socket);
}

void WireLink::open()
{
    Result<std::unique_ptr<Wire>> wire = dial();
    if (!wire)
        return drop(wire.error());
    m_wire = std::move(*wire);
    connect(m_wire.get(), &Wire::reached, this, [this] { m_greetingDeadline.start(m_times.ping); });
    connect(m_wire.get(), &Wire::opened, this, [this] {
        m_wire->write(protocol::encode(protocol::Call{greetingId, "hello", {{"version", protocol::version}}}));
    });
    connect(m_wire.get(), &Wire::lineReceived, this, &WireLink::takeLine);
    connect(m_wire.get(), &Wire::ended, this, &WireLink::drop);
}

void WireLink::sendWaiting()
{
    for (; m_isGreeted && !m_waiting.empty() && m_sent.size() < mostCallsSent; m_waiting.pop_front())
        send(std::move(m_waiting.front()));
}

void WireLink::send(Pending pending)
{
    const qint64 id = pending.id;
    m_wire->write(std::exchange(pending.line, {}));
    pending.deadline = std::make_unique<QTimer>();
    pending.deadline->setSingleShot(true);
    pending.deadline->callOnTimeout(
        this, [this, id, heard = m_linesHeard] { giveUpOn(id, heard); }, Qt::QueuedConnection);
    pending.deadline->start(pending.patience);
    m_sent.emplace(id, std::move(pending));
}

void WireLink::takeLine(const QByteArray &line)
{
    ++m_linesHeard;
    const Result<protocol::ServerMessage> message = protocol::parseServerMessage(line);
    if (!message)
        return drop(message.error());
    if (const auto *event = std::get_if<protocol::Event>(&*message)) {
        emit eventReceived(event->name, event->data);
        return;
    }
    const auto &answer = std::get<protocol::Answer>(*message);
    if (!answer.id && !answer.outcome)
        return drop(answer.outcome.error());
    if (!m_isGreeted)
        return takeGreeting(answer.outcome);
    if (const auto sent = m_sent.extract(answer.id.value_or(greetingId)))
        sent.mapped().promise.resolve(answer.outcome);
    sendWaiting();
}

void WireLink::takeGreeting(const Result<QJsonObject> &greeting)
{
    const Result<> agreed =
        greeting ? protocol::checkVersions(protocol::version, greeting->value("version").toInt()) : greeting.error();
    if (!agreed)
        return drop(agreed.error());
    m_isGreeted = true;
    m_retryDelay = m_times.firstRetry;
    m_greetingDeadline.stop();
    m_pings.start(m_times.ping);
    sendWaiting();
    emit connected();
}

void WireLink::giveUpOn(qint64 id, qint64 linesAtSending)
{
    if (!m_sent.contains(id))
        return;
    if (m_linesHeard == linesAtSending)
        return drop(serverSilent());
    m_sent.extract(id).mapped().promise.resolve(replyLostAt(name(), serverSilent()));
    sendWaiting();
}

void WireLink::drop(const Error &reason)
{
    if (Wire *wire = m_wire.release()) { // It may be the one that is calling.
        wire->disconnect(this);
        wire->setParent(this);
        wire->deleteLater();
    }
    m_isGreeted = false;
    m_greetingDeadline.stop();
    m_pings.stop();
    if (!waitsForAPerson(reason)) {
        // Spread out, so that a class does not storm a server that has just come back.
        m_retry.start(m_retryDelay * QRandomGenerator::global()->bounded(50, 101) / 100);
        m_retryDelay = std::min(m_retryDelay * 2, m_times.longestRetry);
    }

    const QString away = Tr::tr("Cannot reach the server %1. %2").arg(name(), reason.message);
    for (const auto &sent : std::exchange(m_sent, {}))
        sent.second.promise.resolve(replyLostAt(name(), reason));
    for (const Pending &waiting : std::exchange(m_waiting, {}))
        waiting.promise.resolve(Error{"server-away", away});
    emit disconnected({reason.code, away});
}

} // namespace gpudesk
