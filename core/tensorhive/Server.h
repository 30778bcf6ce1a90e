#pragma once

#include "core/tensorhive/KeptHosts.h"
#include "core/tensorhive/Row.h"
#include "core/tensorhive/Site.h"

namespace gpudesk::hive {

/// What the ledger and the readings share: one account, and the latest that it was told of the site.
class Server : public QObject
{
    Q_OBJECT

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
    /// Whether it had no card of that host when it last said, be that in an earlier run.
    bool isKnownToLack(const QString &host) const;
    /// Returns whether that is news.
    bool noteCards(const QString &host, const QList<GpuRecord> &cards);

    /// Those on the cards that overlap or touch `period`, by id. Cancelled ones are among them.
    Reply<QList<Row>> rows(const QStringList &cards, const Interval &period);

    /// The change that is on its way, row by row. A program that ends before this reply leaves a part of it behind.
    std::optional<Reply<>> write() const { return m_write; }
    void noteWrite(const Reply<> &write);
    /// Has that change undone, unless its last request has left.
    void interruptWrite() { m_isWriteInterrupted = m_write.has_value(); }
    bool isWriteInterrupted() const { return m_isWriteInterrupted; }

signals:
    /// Before the first request of write().
    void writeBegan();

private:
    Reply<Survey> survey();

    const Lab &m_lab;
    const Clock &m_clock;
    Account m_account;
    KeptHosts m_keptHosts{m_account.kept().stem() + ".hosts"};
    std::optional<Survey> m_latest;
    std::optional<Reply<Survey>> m_coming;
    int m_userChanges = 0;
    ReportedCards m_reported;
    std::optional<Reply<>> m_write;
    bool m_isWriteInterrupted = false;
};

} // namespace gpudesk::hive
