#include "core/server/Ration.h"

#include "core/base/Tr.h"

#include <QDebug>

namespace gpudesk {

Ration::Ration(uid_t user, const ServerLimits &limits)
    : m_user(user), m_limits(limits), m_callsLeft(limits.callsInABurst)
{
    m_sinceSpending.start();
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout(this, &Ration::beginTurns);
}

Result<> Ration::join(const QObject *connection)
{
    if (std::ssize(m_heldBytesByConnection) >= m_limits.connectionsPerUser) {
        return Error{"too-many-connections",
                     Tr::tr("Your account is at its limit of connections to the server, which is %1. Close some of "
                            "gpudesk's windows.")
                         .arg(m_limits.connectionsPerUser)};
    }
    m_heldBytesByConnection[connection] = 0;
    return spend(0);
}

void Ration::leave(const QObject *connection)
{
    if (const auto held = m_heldBytesByConnection.extract(connection))
        m_heldBytes -= held.mapped();
    std::erase_if(m_waiting, [connection](const auto &waiting) { return waiting.first == connection; });
}

Result<> Ration::spend(qint64 bytes)
{
    // What has been read has cost its time, so it leaves a debt. Knocking while in debt does not deepen that.
    m_callsLeft = callsLeft();
    m_sinceSpending.start();
    if (m_callsLeft >= 0)
        m_callsLeft -= 1 + double(bytes) / double(m_limits.bytesPerCall);
    if (m_callsLeft >= 0)
        return Done();
    return Error{"too-fast",
                 Tr::tr("Your account has sent over the limit of %1 requests a second.").arg(m_limits.callsPerSecond)};
}

void Ration::pace(qint64 bytes)
{
    constexpr Seconds credit = 1s;
    const auto now = std::chrono::steady_clock::now();
    m_answersPaidAt = std::max(m_answersPaidAt, now) + 1us * (bytes * 1'000'000 / m_limits.answerBytesPerSecond);
    if (m_answersPaidAt > now + credit)
        m_rest.start(std::chrono::ceil<std::chrono::milliseconds>(m_answersPaidAt - now - credit));
}

Result<> Ration::hold(const QObject *connection, qint64 bytes)
{
    const qint64 growth = bytes - std::exchange(m_heldBytesByConnection.at(connection), bytes);
    m_heldBytes += growth;
    if (growth <= 0 || m_heldBytes <= m_limits.heldBytesPerUser)
        return Done();
    return Error{"too-much-held", Tr::tr("Your account's requests and unread answers are over the limit of %1 MiB.")
                                      .arg(m_limits.heldBytesPerUser >> 20)};
}

void Ration::takeTurn(const QObject *connection, Turn turn)
{
    m_waiting.emplace_back(connection, std::move(turn));
    beginTurns();
}

void Ration::logCutOff(const Error &reason)
{
    if (!m_quiet.hasExpired())
        return;
    m_quiet.setRemainingTime(1min);
    qWarning().noquote()
        << Tr::tr("Cut off the user id %1 (%2): %3").arg(QString::number(m_user), reason.code, reason.message);
}

bool Ration::isUntouched() const
{
    return m_heldBytesByConnection.empty() && m_turnsUnderWay == 0 && callsLeft() >= m_limits.callsInABurst
           && !m_rest.isActive() && m_quiet.hasExpired();
}

double Ration::callsLeft() const
{
    const double seconds = double(m_sinceSpending.nsecsElapsed()) / 1e9;
    return std::min(m_callsLeft + seconds * m_limits.callsPerSecond, m_limits.callsInABurst);
}

void Ration::beginTurns()
{
    while (!m_waiting.empty() && m_turnsUnderWay < m_limits.turnsPerUser && !m_rest.isActive()) {
        const Turn turn = std::move(m_waiting.front().second);
        m_waiting.pop_front();
        ++m_turnsUnderWay;
        turn().then(this, [this](const Result<QJsonObject> &) {
            --m_turnsUnderWay;
            beginTurns();
        });
    }
}

} // namespace gpudesk
