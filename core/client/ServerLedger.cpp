#include "core/client/ServerLedger.h"

#include <QCryptographicHash>
#include <QUuid>

namespace gpudesk {
namespace {

constexpr std::chrono::milliseconds pauseBeforeRepeating = 500ms;

/// Makes a step for Reply::andThen() of a reader of fields.
template <typename Read>
auto readingAnswerWith(Read read)
{
    return [read](const QJsonObject &answer) {
        const protocol::Fields fields(answer);
        return fields.result(read(fields));
    };
}

} // namespace

ServerLedger::ServerLedger(ServerLink &link, const Clock &clock, const QString &keptPath, Seconds patience)
    : m_link(link), m_clock(clock), m_patience(patience), m_follower(link, clock, keptPath)
{
    connect(&m_follower, &CalendarFollower::changed, this, &Ledger::changed);
}

QString ServerLedger::keptPathFor(const ServerAddress &server, const QString &dataFolder)
{
    const QByteArray digest = QCryptographicHash::hash(server.toString().toUtf8(), QCryptographicHash::Sha256);
    return dataFolder + "/calendars/" + digest.first(8).toHex() + ".json";
}

Reply<Calendar> ServerLedger::read(const Interval &period)
{
    return m_follower.confirm(period).andThen(
        this, [this, period](Done) -> Result<Calendar> { return m_follower.copy()->during(period, m_clock.now()); });
}

std::optional<Calendar> ServerLedger::lastKnown(const Interval &period)
{
    const std::optional<CalendarCopy> &copy = m_follower.copy();
    if (!copy)
        return {};
    Calendar calendar = copy->during(period, m_clock.now());
    calendar.outdatedSince = copy->confirmedAt;
    return calendar;
}

Reply<Booking> ServerLedger::find(const QString &id)
{
    const auto booking = [](const protocol::Fields &fields) { return protocol::bookingFrom(fields.object("booking")); };
    return call("ledger.find", {{"id", id}}).andThen(this, readingAnswerWith(booking));
}

Reply<Person> ServerLedger::person(const QString &name)
{
    const auto found = [](const protocol::Fields &fields) { return protocol::personFrom(fields.object("person")); };
    return call("ledger.person", {{"name", name}}).andThen(this, readingAnswerWith(found));
}

Reply<QList<LogEntry>> ServerLedger::log(const LogQuery &query)
{
    const auto checkWhole = [query](const QList<LogEntry> &entries) -> Result<QList<LogEntry>> {
        if (entries.size() < protocol::mostLogEntries || entries.size() == query.limit)
            return entries;
        return Error::badArguments(Tr::tr("The server gives at most %L1 entries at a time. Ask for a shorter period.")
                                       .arg(protocol::mostLogEntries));
    };
    return call("ledger.log", protocol::logQueryToJson(query))
        .andThen(this, readingAnswerWith(protocol::logFrom))
        .andThen(this, checkWhole);
}

Reply<BatchOutcome> ServerLedger::apply(const Batch &batch)
{
    if (batch.changes.size() > Batch::mostChanges)
        return tooManyChanges(batch);
    QJsonObject request = protocol::batchToJson(batch);
    request["key"] = QUuid::createUuid().toString(QUuid::Id128);
    const Promise<QJsonObject> answer;
    call("ledger.apply", request).then(this, [=, this, isDryRun = batch.isDryRun](const Result<QJsonObject> &first) {
        if (first || isDryRun || first.error().code != "reply-lost")
            answer.resolve(first);
        else
            insist(request, answer, QDeadlineTimer(m_patience));
    });
    return answer.reply().andThen(
        this, [this, changes = batch.changes.size()](const QJsonObject &said) { return conclude(said, changes); });
}

Reply<QJsonObject> ServerLedger::call(const QString &method, const QJsonObject &parameters)
{
    if (const std::optional<Error> absence = m_follower.absence())
        return *absence;
    return m_link.call(method, parameters);
}

/// A failure now does not tell what became of the first request, unless the request itself is at fault.
void ServerLedger::insist(const QJsonObject &request, const Promise<QJsonObject> &answer, QDeadlineTimer deadline)
{
    // The link paces its own attempts, and makes none with a password that has failed.
    const Reply<QJsonObject> repeated = m_link.isConnected() ? m_link.call("ledger.apply", request) : Error();
    repeated.then(this, [=, this](const Result<QJsonObject> &again) {
        if (again || again.error().kind == Error::Kind::BadInput)
            return answer.resolve(again);
        if (!deadline.hasExpired())
            return QTimer::singleShot(pauseBeforeRepeating, this, [=, this] { insist(request, answer, deadline); });
        answer.resolve(Error{"outcome-unknown",
                             Tr::tr("The answer of %1 was lost, so it is not known whether the change was made. Look "
                                    "at the calendar when the server is back, before you try again.")
                                 .arg(m_link.name())});
    });
}

Result<BatchOutcome> ServerLedger::conclude(const QJsonObject &answer, qsizetype changes)
{
    const protocol::Fields fields(answer);
    const BatchOutcome outcome = protocol::outcomeFrom(fields);
    if (outcome.verdicts.size() != changes)
        fields.refuse("verdicts", Tr::tr("as many as the changes"));
    if (outcome.isWritten && fields.result())
        m_follower.take({outcome.written()});
    return fields.result(outcome);
}

} // namespace gpudesk
