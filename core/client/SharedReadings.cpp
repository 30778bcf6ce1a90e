#include "core/client/SharedReadings.h"

#include "core/protocol/Readings.h"

#include <QJsonArray>

namespace gpudesk {
namespace {

constexpr Seconds focusedReadingInterval = 3s;
/// Both clocks count whole seconds, and a message takes a moment.
constexpr Seconds negligibleSkew = 2s;

} // namespace

SharedReadings::SharedReadings(const Lab &lab, const QStringList &hosts, ServerLink &link, const Clock &clock,
                               const QString &cacheFolder)
    : m_lab(lab), m_link(link), m_clock(clock)
{
    if (!cacheFolder.isEmpty())
        m_cache.emplace(cacheFolder);
    for (const QString &host : hosts)
        m_readings[host].host = host;
    connect(&m_ticks, &QTimer::timeout, this, [this] {
        doubtSilentHosts();
        if (has(m_focus) && m_link.isConnected())
            ask("hosts.read", {m_focus}, false);
    });
    connect(&link, &ServerLink::eventReceived, this, [this](const QString &name, const QJsonObject &data) {
        if (name == "hosts.changed")
            take(data);
    });
    connect(&link, &ServerLink::disconnected, this, [this](const Error &reason) {
        for (const QString &host : m_readings.keys())
            doubt(host, reason.message);
    });
}

SharedReadings::~SharedReadings()
{
    for (const HostSnapshot &reading : std::as_const(m_readings)) {
        HostSnapshot kept = reading.latest();
        kept.facts = reading.facts;
        if (m_cache && kept.state == HostState::Ok)
            m_cache->save(*m_lab.host(reading.host), kept);
    }
}

Reply<> SharedReadings::fetch(const QString &host)
{
    if (m_wanted.isEmpty())
        QTimer::singleShot(0, this, &SharedReadings::fetchWanted);
    if (!m_wanted.contains(host))
        m_wanted << host;
    return m_wantedFetched.reply();
}

Reply<> SharedReadings::retry(const QString &host)
{
    return ask("hosts.retry", {host}, true);
}

void SharedReadings::follow()
{
    if (m_ticks.isActive())
        return;
    m_ticks.start(focusedReadingInterval);
    connect(&m_link, &ServerLink::connected, this, &SharedReadings::subscribe);
    subscribe();
}

void SharedReadings::setFocus(const QString &host)
{
    m_focus = host;
}

void SharedReadings::subscribe()
{
    m_link.call("hosts.subscribe");
    for (const QString &host : m_readings.keys())
        fetch(host);
}

void SharedReadings::fetchWanted()
{
    const QStringList hosts = std::exchange(m_wanted, {});
    QList<Reply<>> parts;
    for (qsizetype first = 0; first < hosts.size(); first += protocol::mostHostsRead)
        parts << ask("hosts.read", hosts.mid(first, protocol::mostHostsRead), true);
    whenAll(this, parts).then(this, [fetched = std::exchange(m_wantedFetched, {})](const Result<QList<Done>> &) {
        fetched.resolve(Done());
    });
}

Reply<> SharedReadings::ask(const QString &method, const QStringList &hosts, bool withFacts)
{
    const Promise<> asked;
    m_link.call(method, {{"hosts", QJsonArray::fromStringList(hosts)}, {"facts", withFacts}})
        .then(this, [this, hosts, asked](const Result<QJsonObject> &answer) {
            if (answer) {
                m_logins = answer->value("logins").toVariant().toStringList();
                take(*answer);
            }
            QList<Reply<>> doubted;
            for (const QString &host : answer ? QStringList() : hosts)
                doubted << doubt(host, answer.error().message);
            whenAll(this, doubted).then(this, [asked](const Result<QList<Done>> &) { asked.resolve(Done()); });
        });
    return asked.reply();
}

void SharedReadings::take(const QJsonObject &message)
{
    const Seconds skew = m_clock.now() - instantFromJson(message["now"]);
    const QJsonArray readings = message["hosts"].toArray();
    for (const auto &item : readings) {
        HostSnapshot reading = protocol::readingFromJson(item.toObject(), abs(skew) > negligibleSkew ? skew : 0s);
        if (!has(reading.host))
            continue;
        if (!reading.facts)
            reading.facts = of(reading.host).facts;
        m_readings.insert(reading.host, reading);
        emit changed(reading.host);
    }
}

Reply<> SharedReadings::doubt(const QString &host, const QString &reason)
{
    const HostSnapshot before = of(host);
    HostSnapshot &now = m_readings[host];
    // Only a window follows, and its banner says for all hosts why the server is away.
    const bool isSaidElsewhere = m_ticks.isActive() && !m_link.isConnected();
    const QString problem = Tr::tr("There is no current reading from the server. %1");
    now = HostSnapshot::failed(
        {m_lab.offline ? "offline" : "unreachable", problem.arg(isSaidElsewhere ? QString() : reason).trimmed()});
    now.host = host;
    now.takenAt = m_clock.now();
    now.facts = before.facts;
    now.lastKnown = before.state == HostState::Ok ? std::make_shared<const HostSnapshot>(before) : before.lastKnown;
    const bool recalls = m_cache && !now.lastKnown;
    emit changed(host);
    if (!recalls)
        return Done();

    const Promise<> recalled;
    m_cache->load(*m_lab.host(host)).then(this, [this, host, recalled](const Result<HostSnapshot> &kept) {
        if (HostSnapshot &reading = m_readings[host]; kept && reading.state != HostState::Ok && !reading.lastKnown) {
            reading.lastKnown = std::make_shared<const HostSnapshot>(*kept);
            reading.facts = kept->facts;
            emit changed(host);
        }
        recalled.resolve(Done());
    });
    return recalled.reply();
}

/// As after this computer has slept, or while the server hangs.
void SharedReadings::doubtSilentHosts()
{
    const Seconds longestSilence = m_lab.pollInterval + m_lab.timeout + 2 * protocol::readingsHeartbeat;
    for (const HostSnapshot &reading : m_readings.values()) {
        if (reading.state == HostState::Ok && m_clock.now() - reading.takenAt > longestSilence)
            doubt(reading.host, Tr::tr("%1 has fallen silent.").arg(m_link.name()));
    }
}

} // namespace gpudesk

#include "moc_SharedReadings.cpp"
