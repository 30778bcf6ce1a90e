#pragma once

#include "core/base/DailyTally.h"
#include "core/booking/Ledger.h"
#include "core/lab/MailSettings.h"
#include "core/mail/Post.h"

#include <QSet>
#include <QTimer>

namespace gpudesk {

/// Reminds holders by e-mail before their bookings start and end.
class ReminderMail : public QObject
{
    Q_OBJECT

public:
    /// Of one holder's bookings. Each move brings new ones, with a title and co-holders of the holder's choosing.
    static constexpr int mostInADay = 200;
    /// The keys of each holder's letters. One more than the most marks who has been reported.
    using Tally = DailyTally<QSet<QString>>;

    ReminderMail(Ledger &ledger, Post &post, const MailSettings &settings, const Lab &lab, const Clock &clock);

    /// Posts what is due, and takes back what a cancellation or a move has made untrue. It also does so by itself.
    Reply<> look();

    const Tally &tally() const { return m_tally; }
    void takeOver(const Tally &tally) { m_tally = tally; }

signals:
    /// For the server's log.
    void troubled(const QString &problem);

private:
    struct Due
    {
        QString holder;
        Letter letter;
    };

    QList<Due> lettersDue(const Calendar &calendar) const;
    Reply<> send(const QList<Due> &due);
    bool admit(const Due &due);

    Ledger &m_ledger;
    Post &m_post;
    MailSettings m_settings;
    const Lab &m_lab;
    const Clock &m_clock;
    QTimer m_timer;
    QSet<QString> m_postedKeys; ///< Of those that were due at the last look.
    Tally m_tally;
};

} // namespace gpudesk
