#pragma once

#include "core/client/ServerLink.h"
#include "core/inventory/SnapshotCache.h"

#include <QTimer>

namespace gpudesk {

/// The latest that a server has read from its hosts. What it no longer vouches for becomes a host's last known state.
class SharedReadings : public QObject
{
    Q_OBJECT

public:
    /// Last known states are kept in `cacheFolder`, if there is one.
    SharedReadings(const Lab &lab, const QStringList &hosts, ServerLink &link, const Clock &clock,
                   const QString &cacheFolder);
    ~SharedReadings() override;

    bool has(const QString &host) const { return m_readings.contains(host); }
    HostSnapshot of(const QString &host) const { return m_readings.value(host); }
    /// The user's names on the hosts, as far as the server knows them. The usual one is first.
    QStringList logins() const { return m_logins; }

    // Neither fails: a server that is away is a reading too.
    /// Those of one turn of the event loop travel together.
    Reply<> fetch(const QString &host);
    /// The server tries again now, if it has failed to read the host.
    Reply<> retry(const QString &host);

    /// Keeps all fresh from here on.
    void follow();
    /// The server announces a steady host seldom, so the one on screen is fetched between.
    void setFocus(const QString &host);

signals:
    void changed(const QString &host);

private:
    void subscribe();
    void fetchWanted();
    Reply<> ask(const QString &method, const QStringList &hosts, bool withFacts);
    void take(const QJsonObject &message);
    Reply<> doubt(const QString &host, const QString &reason);
    void doubtSilentHosts();

    const Lab &m_lab;
    ServerLink &m_link;
    const Clock &m_clock;
    std::optional<SnapshotCache> m_cache;
    QHash<QString, HostSnapshot> m_readings;
    QStringList m_logins;
    QStringList m_wanted;
    Promise<> m_wantedFetched;
    QString m_focus;
    QTimer m_ticks;
};

} // namespace gpudesk
