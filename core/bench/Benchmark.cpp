#include "core/bench/Benchmark.h"

#include "core/bench/Findings.h"
#include "core/bench/Repetition.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A whole run is rewritten each time, which on this computer would disturb the CPU versions if done for every result.
constexpr Seconds leastTimeBetweenStores = 2s;

/// For an object that may be in the middle of one of its own signals.
template <typename Object>
void dismiss(std::unique_ptr<Object> &object, const QObject *listener)
{
    if (object) {
        object->disconnect(listener);
        object.release()->deleteLater();
    }
}

} // namespace

Benchmark::Benchmark(BenchServices services, const BenchRequest &request, BookingConsent consent, QObject *parent)
    : QObject(parent), m_services(std::move(services))
{
    const Result<BenchRequest> completed = request.completed();
    if (!completed) {
        m_outcome.resolve(completed.error());
        return;
    }
    m_request = *completed;
    m_run.startedAt = m_services.clock.now();
    m_run.id = RunStore::newId(m_run.startedAt);
    m_run.preset = m_request.preset;
    m_run.request = requestToJson(m_request);
    for (const BenchTarget &target : std::as_const(m_request.targets)) {
        m_run.hosts.append({target.host.name, target.host.environment.name});
        m_parts.try_emplace(target.host.name);
    }

    m_storePause.setSingleShot(true);
    connect(&m_storePause, &QTimer::timeout, this, [this] {
        if (m_hasUnstoredResults)
            storeSoon();
    });

    m_preflight = std::make_unique<Preflight>(m_services, m_request, std::move(consent));
    connect(m_preflight.get(), &Preflight::progressed, this, &Benchmark::reportProgress);
    connect(m_preflight.get(), &Preflight::booked, this, [this](const Booking &booking, const QString &summary) {
        m_parts.at(booking.host).booking = booking;
        emit booked(summary);
    });
    m_preflight->outcome().then(this, [this](const Result<QList<Clearance>> &clearances) {
        if (!clearances)
            return endAll(clearances.error());
        dismiss(m_preflight, this);
        for (const Clearance &clearance : *clearances)
            launch(clearance);
    });
}

Benchmark::~Benchmark()
{
    m_storePause.stop();
    if (m_hasUnstoredResults)
        storeSoon();
}

void Benchmark::cancel()
{
    endAll({"cancelled", Tr::tr("It was cancelled.")});
}

void Benchmark::launch(const Clearance &clearance)
{
    const QString host = clearance.target.host.name;
    Part &part = m_parts.at(host);
    if (part.isOver)
        return;
    if (clearance.obstacle)
        return endPart(host, *clearance.obstacle);
    recordOf(host).warnings = clearance.warnings;
    for (const QString &warning : clearance.warnings)
        emit warned(warning);

    part.call = std::make_unique<RunnerCall>(m_services.runner, clearance.target.host,
                                             m_request.runnerArguments(clearance.target), m_request.runnerInput());
    connect(part.call.get(), &RunnerCall::preparing, this, [this, host](const QString &activity, int done, int total) {
        reportProgress(host, activity, done, total);
    });
    connect(part.call.get(), &RunnerCall::messageReceived, this,
            [this, host](const QString &type, const QJsonObject &message) { takeMessage(host, type, message); });
    part.call->outcome().then(this, [this, host](const Result<> &outcome) { endPart(host, outcome); });
}

void Benchmark::takeMessage(const QString &host, const QString &type, QJsonObject message)
{
    RunHost &record = recordOf(host);
    Part &part = m_parts.at(host);
    if (type == "hello") {
        record.runner = message;
        reportProgress(host, Tr::tr("Looking for devices on %1").arg(host), 0, 0);
    } else if (type == "devices") {
        record.devices = message["devices"].toArray();
        record.unavailable = message["unavailable"].toArray();
    } else if (type == "plan") {
        part.total = message["total"].toInt();
        record.runner["seed"] = message["seed"];
    } else if (type == "started") {
        reportProgress(host, m_run.about(host, Tr::tr("Measuring %1").arg(Version::fromJson(message).title())),
                       message["index"].toInt(), part.total);
    } else if (type == "peak") {
        record.peaks << message;
    } else if (type == "result" || type == "skipped") {
        message["host"] = host;
        takeStep(type, message);
    }
}

void Benchmark::takeStep(const QString &type, const QJsonObject &message)
{
    if (type == "result")
        m_run.results << BenchResult::fromJson(message);
    else
        m_run.skipped << SkippedVersion::fromJson(message);
    storeSoon();
    emit runChanged();

    // A kernel that does not compile leaves nothing to compare, and its author is waiting.
    const Version step = Version::fromJson(message);
    const Part &part = m_parts.at(step.host);
    if (step.isOwn() && message["diagnostics"].isArray() && part.done + 1 < part.total)
        endPart(step.host, *faultOf(m_run.on(recordOf(step.host))));
}

void Benchmark::reportProgress(const QString &host, const QString &activity, int done, int total)
{
    m_parts.at(host).done = done;
    m_parts.at(host).total = total;
    int allDone = 0;
    int all = 0;
    for (const auto &[name, part] : m_parts) {
        allDone += part.isOver ? part.total : part.done;
        all += part.total;
    }
    emit progressed(allDone, total > 0 ? all : 0, activity);
}

void Benchmark::endPart(const QString &host, const Result<> &outcome)
{
    Part &part = m_parts.at(host);
    if (std::exchange(part.isOver, true))
        return;
    dismiss(part.call, this);
    if (!outcome) {
        part.failure = outcome.error();
        recordOf(host).interruption = outcome.error().message;
    }
    if (std::ranges::all_of(m_parts, [](const auto &each) { return each.second.isOver; }))
        return finish();
    if (!outcome && outcome.error().code != "cancelled")
        emit warned(m_run.about(host, outcome.error().message));
    storeSoon();
}

void Benchmark::endAll(const Error &error)
{
    dismiss(m_preflight, this);
    for (const BenchTarget &target : std::as_const(m_request.targets))
        endPart(target.host.name, error);
}

void Benchmark::finish()
{
    m_hasUnstoredResults = false;
    const auto hostOrder = [this](const Version &version) {
        return std::ranges::find(std::as_const(m_run.hosts), version.host, &RunHost::name);
    };
    std::ranges::stable_sort(m_run.results, {}, hostOrder);
    std::ranges::stable_sort(m_run.skipped, {}, hostOrder);

    const Reply<> stored = m_run.results.isEmpty() ? Done() : m_services.store.save(m_run);
    releaseUnusedBookings().then(this, [this, stored](const Result<> &) {
        stored.then(this, [this](const Result<> &saved) { m_outcome.resolve(verdict() ? saved : verdict()); });
    });
}

/// A booking that was made for a run that then never began, say for a mistyped workload, must not keep others out.
Reply<> Benchmark::releaseUnusedBookings()
{
    QList<Reply<Booking>> releases;
    for (const auto &[host, part] : m_parts) {
        if (part.booking && part.failure && recordOf(host).peaks.isEmpty())
            releases << m_services.ledger.release(*part.booking);
    }
    return whenAll(this, releases).andThen(this, [this](const QList<Booking> &released) -> Result<> {
        for (const Booking &booking : released)
            emit booked(Tr::tr("Released the booking of %1 again, as nothing ran there.").arg(booking.host));
        return Done();
    });
}

Result<> Benchmark::verdict() const
{
    for (const RunHost &host : m_run.hosts) {
        if (const std::optional<Error> &failure = m_parts.at(host.name).failure)
            return Error{failure->code, m_run.interruption(), failure->kind};
    }
    return Done();
}

/// A failure to store shows at the end, when the run is stored once more.
void Benchmark::storeSoon()
{
    m_hasUnstoredResults = m_storePause.isActive();
    if (m_hasUnstoredResults || m_run.results.isEmpty())
        return;
    BenchRun unfinished = m_run;
    for (RunHost &host : unfinished.hosts) {
        if (!m_parts.at(host.name).isOver)
            host.interruption = Tr::tr("gpudesk was closed before its end.");
    }
    m_services.store.save(unfinished);
    m_storePause.start(leastTimeBetweenStores);
}

RunHost &Benchmark::recordOf(const QString &host)
{
    return *std::ranges::find(m_run.hosts, host, &RunHost::name);
}

} // namespace gpudesk

#include "moc_Benchmark.cpp"
