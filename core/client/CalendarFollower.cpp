#include "core/client/CalendarFollower.h"

#include <QScopedValueRollback>

namespace gpudesk {
namespace {

/// It bounds how far off the age of an old calendar can be, and how long a change of the caller's roles goes unseen.
constexpr Seconds followerLookout = 15s;
constexpr Seconds followerSavingDelay = 2s;

} // namespace

CalendarFollower::CalendarFollower(ServerLink &link, const Clock &clock, QString keptPath)
    : m_link(link), m_clock(clock), m_keptPath(std::move(keptPath))
{
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &CalendarFollower::save);
    connect(&m_lookout, &QTimer::timeout, this, &CalendarFollower::lookIn);
    connect(&link, &ServerLink::disconnected, this, &CalendarFollower::lose);
    connect(&link, &ServerLink::connected, this, [this] {
        m_isInStep = false;
        if (m_lookout.isActive())
            catchUp();
    });
    connect(&link, &ServerLink::eventReceived, this, [this](const QString &name, const QJsonObject &data) {
        if (name == "ledger.changed")
            hear(data);
    });
}

CalendarFollower::~CalendarFollower()
{
    save();
}

Reply<> CalendarFollower::confirm(const Interval &period)
{
    if (!m_lookout.isActive())
        m_lookout.start(followerLookout);
    // Those who read because the server has just spoken need not ask it, and are many.
    if (m_absence && (m_isTelling || absence()))
        return *m_absence;
    const Reply<> confirmed = m_isTelling && m_isInStep ? Reply<>(Done()) : catchUp();
    return confirmed.andThen(this, [this, period](Done) { return readPast(period); });
}

const std::optional<CalendarCopy> &CalendarFollower::copy()
{
    if (!m_copy)
        m_copy = CalendarCopy::load(m_keptPath);
    return m_copy;
}

std::optional<Error> CalendarFollower::absence() const
{
    return m_link.isConnected() ? std::nullopt : m_absence;
}

void CalendarFollower::take(const protocol::News &news)
{
    if (!m_isInStep || m_copy->take(news))
        tell();
}

Reply<> CalendarFollower::catchUp()
{
    if (m_catchingUp)
        return *m_catchingUp;
    const Promise<> caughtUp;
    m_catchingUp = caughtUp.reply();
    (m_isInStep ? compareEditions() : readAnew()).then(this, [this, caughtUp](const Result<> &result) {
        m_catchingUp.reset();
        caughtUp.resolve(result);
        if (!result)
            lose(result.error());
        else if (!m_isInStep && m_link.isConnected())
            catchUp();
    });
    return caughtUp.reply();
}

/// The server announces what is pending before it answers.
Reply<> CalendarFollower::compareEditions()
{
    return m_link.call("ledger.edition").andThen(this, [this](const QJsonObject &answer) -> Reply<> {
        const protocol::Fields fields(answer);
        const protocol::Edition edition = protocol::editionFrom(fields);
        const Person caller = protocol::personFrom(fields.object("caller"));
        if (!m_isInStep || !fields.result() || edition.epoch != m_copy->edition.epoch
            || edition.number > m_copy->edition.number
            || protocol::personToJson(caller) != protocol::personToJson(m_copy->caller))
            return readAnew();
        m_copy->confirmedAt = m_clock.now();
        m_isUnsaved = true;
        return Done();
    });
}

Reply<> CalendarFollower::readAnew()
{
    m_isInStep = false;
    m_heardMeanwhile.emplace();
    return m_link.call("ledger.follow").andThen(this, [this](const QJsonObject &answer) -> Result<> {
        const Result<CalendarCopy> fresh = CalendarCopy::from(answer, m_clock.now());
        if (!fresh)
            return fresh.error();
        const bool isAwaited = m_absence.has_value() || m_copy.has_value();
        const QList<QJsonObject> heard = std::exchange(m_heardMeanwhile, {}).value_or(QList<QJsonObject>());
        m_copy = *fresh;
        m_absence.reset();
        m_isInStep = true;
        m_isUnsaved = true;
        m_saving.start(followerSavingDelay);
        for (const QJsonObject &announcement : heard)
            hear(announcement);
        if (isAwaited)
            tell();
        return Done();
    });
}

Reply<> CalendarFollower::readPast(const Interval &period)
{
    const std::optional<Interval> past = m_copy->lacks(period);
    if (!past)
        return Done();
    const auto merge = [this, past, epoch = m_copy->edition.epoch](const QJsonObject &answer) -> Result<> {
        const protocol::Fields fields(answer);
        const Result<protocol::News> news = fields.result(protocol::newsFrom(fields));
        if (!news)
            return news.error();
        m_copy->take(*news);
        if (epoch == m_copy->edition.epoch)
            m_copy->pastPeriods << *past;
        return Done();
    };
    return m_link.call("ledger.read", protocol::periodToJson(*past)).andThen(this, merge);
}

void CalendarFollower::hear(const QJsonObject &announcement)
{
    if (m_heardMeanwhile)
        *m_heardMeanwhile << announcement;
    if (!m_isInStep) {
        catchUp();
        return;
    }
    const protocol::Fields fields(announcement);
    const protocol::Edition edition = protocol::editionFrom(fields);
    const Result<protocol::News> news = fields.result(protocol::newsFrom(fields));
    if (!news || edition.epoch != m_copy->edition.epoch || edition.number > m_copy->edition.number + 1) {
        m_isInStep = false;
        catchUp();
    } else if (edition.number > m_copy->edition.number) {
        m_copy->edition = edition;
        m_copy->confirmedAt = m_clock.now();
        m_isUnsaved = true;
        take(*news);
    }
}

void CalendarFollower::lose(const Error &reason)
{
    if (!m_lookout.isActive())
        return;
    m_isInStep = false;
    m_heardMeanwhile.reset();
    save();
    if (!std::exchange(m_absence, reason))
        tell();
}

void CalendarFollower::lookIn()
{
    if (m_absence)
        tell(); // It has grown older.
    if (m_link.isConnected())
        catchUp();
}

void CalendarFollower::tell()
{
    if (m_isUnsaved && !m_saving.isActive())
        m_saving.start(followerSavingDelay);
    const QScopedValueRollback telling(m_isTelling, true);
    emit changed();
}

/// Nothing depends on the file, so a failure is left unsaid.
void CalendarFollower::save()
{
    if (std::exchange(m_isUnsaved, false))
        m_disk.run([kept = *m_copy, path = m_keptPath] { return kept.save(path); });
}

} // namespace gpudesk

#include "moc_CalendarFollower.cpp"
