#pragma once

#include "core/tensorhive/Row.h"
#include "core/tensorhive/Site.h"

namespace gpudesk::hive {

/// What the ledger and the readings share: one account, and the latest that it was told of the site.
class Server : public QObject
{
public:
    /// `lab` must have a TensorHive server. The login is noted under `folder`.
    Server(const Lab &lab, const Clock &clock, const QString &folder, const QString &usualName);

    const Lab &lab() const { return m_lab; }
    Instant now() const { return m_clock.now(); }
    Account &account() { return m_account; }

    /// How often the server is asked for news. As it is shipped, it reads its hosts every five seconds.
    Seconds pollInterval() const { return 5 * m_lab.pollInterval; }

    /// Asks the server, unless what it said last is younger than `maxAge`.
    Reply<Site> site(Seconds maxAge);
    /// Returns whether that is news.
    bool noteCards(const QString &host, const QList<GpuRecord> &cards);

    /// Those on the cards that overlap or touch `period`, by id. Cancelled ones are among them.
    Reply<QList<Row>> rows(const QStringList &cards, const Interval &period);

private:
    Reply<Survey> survey();

    const Lab &m_lab;
    const Clock &m_clock;
    Account m_account;
    std::optional<Survey> m_latest;
    std::optional<Reply<Survey>> m_coming;
    int m_userChanges = 0;
    ReportedCards m_reported;
};

} // namespace gpudesk::hive
