#include "core/watchman/ReminderMail.h"

#include "core/watchman/Notices.h"

namespace gpudesk {
namespace {

constexpr Seconds reminderPace = 20s;
/// So that a burst of bookings is looked at once.
constexpr Seconds reminderSettling = 1s;
/// Of one holder's bookings, each counted once for each recipient. Thousands of tiny ones must not hold up the server.
constexpr qsizetype mostRemindedAtOnce = 500;

} // namespace

ReminderMail::ReminderMail(Ledger &ledger, Post &post, const MailSettings &settings, const Lab &lab, const Clock &clock)
    : m_ledger(ledger), m_post(post), m_settings(settings), m_lab(lab), m_clock(clock)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.start(reminderPace);
        look().then(this, [this](const Result<> &looked) {
            if (!looked)
                emit troubled(Tr::tr("Reminders are held up. %1").arg(looked.error().message));
        });
    });
    connect(&ledger, &Ledger::changed, this, [this] {
        if (m_timer.remainingTimeAsDuration() > reminderSettling)
            m_timer.start(reminderSettling);
    });
    m_timer.start(reminderSettling);
}

Reply<> ReminderMail::look()
{
    const Instant now = m_clock.now();
    // The extra second takes in a booking that goes on where another ends.
    const Interval period{now, now + std::max(m_settings.beforeStart, m_settings.beforeEnd) + 1s};
    return m_ledger.read(period).andThen(this, [this](const Calendar &calendar) { return send(lettersDue(calendar)); });
}

QList<ReminderMail::Due> ReminderMail::lettersDue(const Calendar &calendar) const
{
    QHash<QString, qsizetype> counts;
    QMap<QString, QList<Booking>> byHolder;
    for (const Booking &booking : calendar.bookings) {
        if (booking.kind == Booking::Kind::Maintenance
            || (counts[booking.user] += 1 + booking.coHolders.size()) > mostRemindedAtOnce)
            continue;
        for (const QString &holder : QStringList{booking.user} + booking.coHolders)
            byHolder[holder] << booking;
    }
    const Instant now = m_clock.now();
    const LeadTimes lead{m_settings.beforeStart, m_settings.beforeEnd};
    QList<Due> letters;
    for (auto own = byHolder.cbegin(); own != byHolder.cend(); ++own) {
        for (const Reminder &reminder : remindersAbout(*own, m_lab, calendar.gpus, now, lead)) {
            if (reminder.due.contains(now))
                letters.append({reminder.booking.user, letterAbout(reminder, own.key(), m_lab)});
        }
    }
    return letters;
}

Reply<> ReminderMail::send(const QList<Due> &due)
{
    QSet<QString> keys;
    QList<Reply<>> replies;
    for (const Due &each : due) {
        if (!m_postedKeys.contains(each.letter.key)) {
            if (!admit(each))
                continue;
            replies << m_post.post(each.letter);
        }
        keys << each.letter.key;
    }
    for (const QString &key : m_postedKeys - keys)
        replies << m_post.withdraw(key);
    return whenAll(this, replies).andThen(this, [this, keys](const QList<Done> &) -> Result<> {
        m_postedKeys = keys;
        return Done();
    });
}

bool ReminderMail::admit(const Due &due)
{
    QSet<QString> &keys = m_tally.of(due.holder, m_clock.now());
    if (keys.size() > mostInADay)
        return false;
    keys << due.letter.key;
    if (keys.size() <= mostInADay)
        return true;
    emit troubled(Tr::tr("The bookings of %1 get no more reminders until %2. The most in a day is %3.")
                      .arg(due.holder, formatInstant(m_tally.endOfDay(), m_lab.timeZone), QString::number(mostInADay)));
    return false;
}

} // namespace gpudesk

#include "moc_ReminderMail.cpp"
