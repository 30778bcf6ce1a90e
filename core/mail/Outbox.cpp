#include "core/mail/Outbox.h"

#include "core/base/Text.h"

namespace gpudesk {
namespace {

Seconds pauseAfter(int earlierFailures)
{
    constexpr int enoughDoublings = 10;
    return std::min(Outbox::shortestPause * (1 << std::min(earlierFailures, enoughDoublings)), Outbox::longestPause);
}

} // namespace

Outbox::Outbox(const QString &path, std::optional<MailSettings> settings, Lab lab, const Clock &clock)
    : m_settings(std::move(settings)), m_lab(std::move(lab)), m_clock(clock),
      m_courier(m_settings.value_or(MailSettings()), m_lab), m_writersFile(path), m_sendersFile(path)
{
    if (!m_settings)
        return;
    connect(&m_timer, &QTimer::timeout, this, &Outbox::sendDue);
    m_timer.start(shortestPause);
    QTimer::singleShot(0, this, &Outbox::sendDue);
}

Outbox::~Outbox()
{
    m_courier.stop();
    m_writer.run([this]() -> Result<> {
        m_writersFile.close();
        return Done();
    });
    m_sender.run([this]() -> Result<> {
        m_sendersFile.close();
        return Done();
    });
}

Reply<> Outbox::post(const Letter &letter)
{
    if (!m_settings)
        return Done();
    const QStringList addresses = addressesOf(letter.recipient);
    return m_writer.run([this, letter, addresses] { return m_writersFile.add(letter, addresses, m_clock.now()); })
        .andThen(this, [this, letter, addresses](bool isNew) -> Result<> {
            if (isNew && !addresses.isEmpty()) {
                sendDue();
            } else if (isNew && !letter.recipient.isEmpty()) {
                emit troubled(
                    Tr::tr(R"(%1 has no e-mail address. Give them an "email" under [people] in the lab file.)")
                        .arg(printable(letter.recipient)));
            }
            return Done();
        });
}

Reply<> Outbox::withdraw(const QString &key)
{
    if (!m_settings)
        return Done();
    return m_writer.run([this, key] { return m_writersFile.withdraw(key); });
}

Reply<bool> Outbox::isWaiting(const QString &key)
{
    if (!m_settings)
        return false;
    return m_writer.run([this, key] { return m_writersFile.isWaiting(key); });
}

QStringList Outbox::addressesOf(const QString &recipient) const
{
    if (recipient.isEmpty())
        return m_settings->administrators;
    QString address = m_lab.people.value(recipient).email;
    if (address.isEmpty())
        address = QString(m_settings->addressPattern).replace(MailSettings::userMark, recipient);
    return isMailAddress(address) ? QStringList{address} : QStringList();
}

Reply<> Outbox::sendDue()
{
    m_hasNews = true;
    if (m_round)
        return *m_round;
    if (!m_settings || m_clock.now() < m_pausedUntil)
        return Done();

    const auto send = [this](const QStringList &expired) {
        for (const QString &address : expired)
            emit troubled(Tr::tr("A message to %1 could not be sent in time, and is dropped.").arg(address));
        return sendNext();
    };
    const auto conclude = [this](const Result<> &result) {
        if (!result)
            takeNote({{}, {Delivery::Outcome::Outage, result.error().message}});
        m_round.reset();
        return result && m_hasNews ? sendDue() : Reply<>(result);
    };
    const Reply<QStringList> pruned = m_sender.run([this] { return m_sendersFile.prune(m_clock.now()); });
    return m_round.emplace(pruned.andThen(this, send).andAlways(this, conclude));
}

Reply<> Outbox::sendNext()
{
    m_hasNews = false;
    return m_sender.run([this] { return attemptNext(); }).andThen(this, [this](const std::optional<Attempt> &attempt) {
        if (attempt)
            takeNote(*attempt);
        return attempt && m_outages == 0 ? sendNext() : Reply<>(Done());
    });
}

/// On the sender's thread, so that a verdict reaches the disk even while the outbox is being destroyed.
Result<std::optional<Outbox::Attempt>> Outbox::attemptNext()
{
    if (const Result<> settled = settleVerdict(); !settled)
        return settled.error();
    const Result<std::optional<OutboxFile::Waiting>> next = m_sendersFile.next(m_clock.now());
    if (!next)
        return next.error();
    if (!*next)
        return std::optional<Attempt>();

    const auto &[message, attempts] = **next;
    const Delivery delivery = m_courier.deliver(message);
    if (delivery.outcome == Delivery::Outcome::Accepted || delivery.outcome == Delivery::Outcome::Refused)
        m_unsettledId = message.id;
    const Result<> noted = delivery.outcome == Delivery::Outcome::Deferred
                               ? m_sendersFile.postpone(message.id, m_clock.now() + pauseAfter(attempts))
                               : settleVerdict();
    if (!noted)
        return noted.error();
    return std::optional(Attempt{message.address, delivery});
}

Result<> Outbox::settleVerdict()
{
    if (m_unsettledId.isEmpty())
        return Done();
    Result<> finished = m_sendersFile.finish(m_unsettledId);
    if (finished)
        m_unsettledId.clear();
    return finished;
}

void Outbox::takeNote(const Attempt &attempt)
{
    const QString &problem = attempt.delivery.problem;
    switch (attempt.delivery.outcome) {
    case Delivery::Outcome::Outage:
        m_pausedUntil = m_clock.now() + pauseAfter(m_outages++);
        emit troubled(Tr::tr("E-mail is held up. %1").arg(problem));
        return;
    case Delivery::Outcome::Deferred:
        emit troubled(Tr::tr("A message to %1 will be tried again. %2").arg(attempt.address, problem));
        break;
    case Delivery::Outcome::Refused:
        emit troubled(Tr::tr("A message to %1 was refused, and is dropped. %2").arg(attempt.address, problem));
        break;
    case Delivery::Outcome::Accepted:
        break;
    }
    m_outages = 0;
}

} // namespace gpudesk

#include "moc_Outbox.cpp"
