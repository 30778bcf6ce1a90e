#pragma once

#include "core/base/Worker.h"
#include "core/mail/Courier.h"
#include "core/mail/OutboxFile.h"

#include <QTimer>

namespace gpudesk {

/**
 * The lab's e-mail: letters wait on disk until a mail server has taken them, or has refused them for good.
 *
 * It starts to send from the event loop, and by then no other outbox may have the same file. Without `settings` it
 * drops every letter, and makes no file.
 */
class Outbox final : public QObject, public Post
{
    Q_OBJECT

public:
    /// After a failure. It doubles with each further one.
    static constexpr Seconds shortestPause = 5s;
    static constexpr Seconds longestPause = 10min;

    Outbox(const QString &path, std::optional<MailSettings> settings, Lab lab, const Clock &clock);
    ~Outbox() override;

    bool reaches(const QString &recipient) const override { return m_settings && !addressesOf(recipient).isEmpty(); }
    Reply<> post(const Letter &letter) override;
    Reply<> withdraw(const QString &key) override;
    Reply<bool> isWaiting(const QString &key) override;

    /// Sends what is due, as it does by itself. The reply comes when nothing more is.
    Reply<> sendDue();

signals:
    /// For the server's log.
    void troubled(const QString &problem);

private:
    struct Attempt
    {
        QString address;
        Delivery delivery;
    };

    QStringList addressesOf(const QString &recipient) const;
    Reply<> sendNext();
    Result<std::optional<Attempt>> attemptNext();
    Result<> settleVerdict();
    void takeNote(const Attempt &attempt);

    std::optional<MailSettings> m_settings;
    Lab m_lab;
    const Clock &m_clock;
    Courier m_courier;
    QTimer m_timer;
    std::optional<Reply<>> m_round;
    bool m_hasNews = false;
    int m_outages = 0; ///< In a row.
    Instant m_pausedUntil{};

    /// A thread and a connection each, so that a slow mail server does not keep letters from reaching the disk.
    OutboxFile m_writersFile;
    OutboxFile m_sendersFile;
    QString m_unsettledId; ///< The sender's: a message that has gone, which a full disk has kept on file.
    Worker m_writer;
    Worker m_sender;
};

} // namespace gpudesk
