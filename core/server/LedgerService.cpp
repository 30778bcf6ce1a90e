#include "core/server/LedgerService.h"

#include <QJsonArray>

#include <algorithm>

namespace gpudesk {
namespace {

// A batch is judged while everybody else's bookings wait, so these bound the work that one may cause.
constexpr int mostChangesOfAnybody = 1000;
constexpr int mostChangesOfLecturers = 5000;
constexpr int mostHoldersLookedUp = 100; ///< Each may be a question to a directory service.
constexpr int mostAdviceInBatch = 50;
constexpr int mostChangesOutOfTurn = 4;

constexpr int longestRequestKey = 64;

std::optional<Error> checkBatchSize(const Person &caller, qsizetype changes)
{
    const int most = caller.admin ? Batch::mostChanges : caller.classes ? mostChangesOfLecturers : mostChangesOfAnybody;
    if (changes <= most)
        return {};
    return Error::badArguments(
        Tr::tr("The server lets you make or change at most %L1 bookings at a time, not %L2.").arg(most).arg(changes));
}

qsizetype holdersNamedIn(const Batch &batch)
{
    QList<Booking> bookings;
    std::ranges::transform(batch.changes, std::back_inserter(bookings), &Change::booking);
    return holdersOf(bookings).size();
}

QJsonObject withFieldsOf(QJsonObject object, const QJsonObject &more)
{
    for (auto field = more.begin(); field != more.end(); ++field)
        object.insert(field.key(), field.value());
    return object;
}

QJsonObject calendarAsNews(const Calendar &calendar)
{
    return protocol::newsToJson({calendar.bookings.all(), calendar.holders});
}

} // namespace

LedgerService::LedgerService(ServedLedger &ledger) : m_ledger(ledger)
{
    connect(&ledger, &ServedLedger::advanced, this, [this](const protocol::Edition &next, const protocol::News &news) {
        m_present.reset();
        emit announced("ledger.changed", withFieldsOf(protocol::newsToJson(news), protocol::editionToJson(next)));
    });
}

QList<Method> LedgerService::methods()
{
    const auto method = [this](const QString &name, auto answer, const QString &subscription = {}) {
        return Method{name, Method::Access::Anybody, std::bind_front(answer, this), subscription};
    };
    return {method("ledger.follow", &LedgerService::follow, "ledger.changed"),
            method("ledger.edition", &LedgerService::edition),
            method("ledger.read", &LedgerService::read),
            method("ledger.find", &LedgerService::find),
            method("ledger.person", &LedgerService::person),
            method("ledger.log", &LedgerService::log),
            method("ledger.apply", &LedgerService::apply)};
}

Reply<QJsonObject> LedgerService::follow(const Request &request)
{
    const protocol::Edition latest = m_ledger.announceNow();
    if (!m_present)
        m_present = readPresent(latest);
    return m_present->andThen(this, [caller = request.caller](const QJsonObject &present) -> Result<QJsonObject> {
        return withFieldsOf(present, {{"caller", protocol::personToJson(caller)}});
    });
}

Reply<QJsonObject> LedgerService::edition(const Request &request)
{
    return withFieldsOf(protocol::editionToJson(m_ledger.announceNow()),
                        {{"caller", protocol::personToJson(request.caller)}});
}

Reply<QJsonObject> LedgerService::read(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<Interval> period = fields.result(fields.openInterval());
    if (!period)
        return period.error();
    return inTurn(request.caller, [this, period, caller = request.caller] {
        return m_ledger.readFor(caller, *period).andThen(this, [this](const Calendar &calendar) {
            return encode([calendar] { return calendarAsNews(calendar); });
        });
    });
}

Reply<QJsonObject> LedgerService::find(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<QString> id = fields.result(fields.text("id"));
    if (!id)
        return id.error();
    return m_ledger.find(*id).andThen(this, [](const Booking &booking) -> Result<QJsonObject> {
        return QJsonObject{{"booking", protocol::bookingToJson(booking)}};
    });
}

Reply<QJsonObject> LedgerService::person(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<QString> name = fields.result(fields.text("name"));
    if (!name)
        return name.error();
    return inTurn(request.caller, [this, name, caller = request.caller] {
        return m_ledger.personFor(caller, *name).andThen(this, [](const Person &found) -> Result<QJsonObject> {
            return QJsonObject{{"person", protocol::personToJson(found)}};
        });
    });
}

Reply<QJsonObject> LedgerService::log(const Request &request)
{
    const protocol::Fields fields(request.parameters);
    const Result<LogQuery> query = fields.result(protocol::logQueryFrom(fields));
    if (!query)
        return query.error();
    return inTurn(request.caller, [this, query] {
        return m_ledger.log(*query).andThen(this, [this](const QList<LogEntry> &entries) {
            return encode([entries] { return protocol::logToJson(entries); });
        });
    });
}

Reply<QJsonObject> LedgerService::apply(const Request &request)
{
    if (const auto excess = checkBatchSize(request.caller, request.parameters["changes"].toArray().size()))
        return *excess;
    const protocol::Fields fields(request.parameters);
    const QString key = fields.optionalText("key", longestRequestKey);
    Result<Batch> batch = fields.result(protocol::batchFrom(fields));
    if (!batch)
        return batch.error();
    if (!request.caller.admin && holdersNamedIn(*batch) > mostHoldersLookedUp) {
        return Error::badArguments(
            Tr::tr("The server lets you name at most %1 holders and co-holders at a time.").arg(mostHoldersLookedUp));
    }
    batch->mostAdvice = mostAdviceInBatch;
    const auto work = [this, caller = request.caller, batch, key] { return m_ledger.applyFor(caller, *batch, key); };
    // To tell what is booked already, the whole history may have to be read.
    const bool isQuick =
        batch->changes.size() <= mostChangesOutOfTurn && batch->policy != Batch::Policy::NewOnesThatPass;
    return isQuick ? work() : inTurn(request.caller, work);
}

/// It may hold changes that come after `asOf`. Hearing of those again does no harm.
Reply<QJsonObject> LedgerService::readPresent(const protocol::Edition &asOf)
{
    const Instant start = m_ledger.recentPast();
    Reply<QJsonObject> present =
        m_ledger.readFor({}, Interval::from(start)).andThen(this, [this, asOf, start](const Calendar &calendar) {
            return encode([=] {
                return withFieldsOf(
                    withFieldsOf(calendarAsNews(calendar), protocol::editionToJson(asOf)),
                    {{"gpus", protocol::gpusToJson(calendar.gpus)}, {"start", protocol::toJson(start)}});
            });
        });
    present.then(this, [this](const Result<QJsonObject> &result) {
        if (!result)
            m_present.reset();
    });
    return present;
}

/// One person's slow requests run one after another, so that those of others come in between.
Reply<QJsonObject> LedgerService::inTurn(const Person &caller, const Work &work)
{
    return m_turns[caller.name].take(this, work);
}

Reply<QJsonObject> LedgerService::encode(const std::function<QJsonObject()> &toJson)
{
    return m_encoder.run([toJson]() -> Result<QJsonObject> { return toJson(); });
}

} // namespace gpudesk
