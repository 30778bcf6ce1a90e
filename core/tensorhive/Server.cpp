#include "core/tensorhive/Server.h"

#include <algorithm>

namespace gpudesk::hive {
namespace {

/// Their UUIDs go into the request's first line, of which servers and proxies take 8 KiB.
constexpr qsizetype cardsInOneQuery = 100;

Result<QList<Row>> rowsIn(const QList<QJsonValue> &answers)
{
    QList<Row> rows;
    for (const QJsonValue &answer : answers) {
        if (!answer.isArray())
            return Answer{200}.toError();
        for (const QJsonValue entry : answer.toArray()) {
            const std::optional<Row> row = Row::fromJson(entry);
            if (!row) // To leave it out would show its time as free.
                return Answer{200}.toError();
            rows << *row;
        }
    }
    std::ranges::sort(rows, {}, &Row::id);
    return rows;
}

QStringList hostnamesIn(const QJsonArray &resources)
{
    QStringList hostnames;
    for (const QJsonValue resource : resources)
        hostnames << resource["hostname"].toString();
    hostnames.removeDuplicates();
    return hostnames;
}

} // namespace

Server::Server(const Lab &lab, const Clock &clock, const QString &folder, const QString &usualName)
    : m_lab(lab), m_clock(clock), m_account(lab, folder, usualName)
{
    connect(&m_account, &Account::userChanged, this, [this] {
        ++m_userChanges;
        m_latest.reset();
        m_coming.reset();
    });
}

Reply<Site> Server::site(Seconds maxAge)
{
    if (m_latest && now() - m_latest->takenAt < maxAge)
        return Site::of(m_lab, *m_latest, m_reported);
    if (!m_coming) {
        m_coming.emplace(survey()).then(this, [this, turn = m_userChanges](const Result<Survey> &result) {
            if (turn != m_userChanges)
                return;
            m_coming.reset();
            m_latest = result ? std::optional(*result) : std::nullopt;
            if (result)
                m_keptHosts.save(hostnamesIn(result->resources));
        });
    }
    return m_coming->andThen(this,
                             [this](const Survey &said) -> Result<Site> { return Site::of(m_lab, said, m_reported); });
}

bool Server::isKnownToLack(const QString &host) const
{
    const QStringList hostnames = m_keptHosts.load();
    return !hostnames.isEmpty()
           && std::ranges::none_of(hostnames, [&](const QString &each) { return labNameOf(m_lab, each) == host; });
}

bool Server::noteCards(const QString &host, const QList<GpuRecord> &cards)
{
    return std::exchange(m_reported[host], cards) != cards;
}

Reply<QList<Row>> Server::rows(const QStringList &cards, const Interval &period)
{
    QList<Reply<QJsonValue>> answers;
    for (qsizetype i = 0; i < cards.size(); i += cardsInOneQuery) {
        const QString ids = QUrl::toPercentEncoding(cards.mid(i, cardsInOneQuery).join(','), ",");
        answers << m_account.get(QString("reservations?start=%1&end=%2&resources_ids=%3")
                                     .arg(writeTime(period.start), writeTime(period.end), ids));
    }
    return whenAll(this, answers).andThen(this, rowsIn);
}

void Server::noteWrite(const Reply<> &write)
{
    m_write.emplace(write).then(this, [this](const Result<> &) {
        m_write.reset();
        m_isWriteInterrupted = false;
    });
    emit writeBegan();
}

Reply<Survey> Server::survey()
{
    return m_account.identity().andThen(this, [this](const Identity &caller) {
        const QList<Reply<QJsonValue>> answers{
            m_account.get("resources"), m_account.get("nodes/metrics"),
            m_account.get(QString("restrictions?user_id=%1&include_user_groups=true").arg(caller.id)),
            m_account.get("users")};
        return whenAll(this, answers).andThen(this, [this, caller](const QList<QJsonValue> &said) -> Result<Survey> {
            return Survey{caller, said[0].toArray(), said[1].toObject(), said[2].toArray(), said[3].toArray(), now()};
        });
    });
}

} // namespace gpudesk::hive

#include "moc_Server.cpp"
