#include "core/bench/Benchmark.h"

#include "core/bench/Findings.h"
#include "core/bench/Repetition.h"
#include "core/bench/RunnerJob.h"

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

    m_queued.run = m_run;
    prepareStoring();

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

Benchmark::Benchmark(BenchServices services, const QueuedRun &queued, QObject *parent)
    : QObject(parent), m_services(std::move(services)), m_run(queued.run), m_queued(queued)
{
    prepareStoring();
    m_services.store.load(m_run.id).then(this,
                                         [this](const Result<BenchRun> &stored) { resume(stored ? *stored : m_run); });
}

Benchmark::~Benchmark()
{
    m_storePause.stop();
    if (m_hasUnstoredResults)
        storeSoon();
}

void Benchmark::cancel()
{
    m_orderForJobs = &RunnerJob::cancel;
    for (const auto &[host, part] : m_parts) {
        if (part.job)
            part.job->cancel();
    }
    endAll({"cancelled", Tr::tr("It was cancelled.")});
}

void Benchmark::interrupt()
{
    detach();
    for (const auto &[host, part] : m_parts) {
        if (part.job && !m_queued.jobs.contains(host))
            part.job->cancel();
    }
    endAll({"cancelled", Tr::tr("It was cancelled.")});
}

void Benchmark::detach()
{
    m_orderForJobs = &RunnerJob::leave;
    for (const auto &[host, part] : m_parts) {
        if (part.job)
            part.job->leave();
    }
}

bool Benchmark::isLeftInQueue(const Error &error)
{
    return error.code == RunnerJob::stillQueued;
}

void Benchmark::prepareStoring()
{
    m_storePause.setSingleShot(true);
    connect(&m_storePause, &QTimer::timeout, this, [this] {
        if (m_hasUnstoredResults)
            storeSoon();
    });
}

/// What the jobs have given so far is read anew. The other hosts' parts stay as they were stored.
void Benchmark::resume(const BenchRun &stored)
{
    m_run = stored;
    const auto isQueued = [this](const Version &version) { return m_queued.jobs.contains(version.host); };
    m_run.results.removeIf(isQueued);
    m_run.skipped.removeIf(isQueued);
    for (RunHost &host : m_run.hosts) {
        m_parts[host.name].isOver = !m_queued.jobs.contains(host.name);
        if (m_queued.jobs.contains(host.name)) {
            host.peaks = {};
            host.interruption.clear();
            followJob(host.name, new RunnerJob(m_services, m_queued.jobs.value(host.name)));
        }
    }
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

    if (clearance.target.host.isInCluster())
        return followJob(host, new RunnerJob(m_services, m_request, clearance.target));
    part.call = std::make_unique<RunnerCall>(m_services.runner, clearance.target.host,
                                             m_request.runnerArguments(clearance.target), m_request.runnerInput());
    follow(host, part.call.get());
}

template <typename Runner>
void Benchmark::follow(const QString &host, Runner *runner)
{
    connect(runner, &Runner::preparing, this, [this, host](const QString &activity, int done, int total) {
        reportProgress(host, activity, done, total);
    });
    connect(runner, &Runner::messageReceived, this,
            [this, host](const QString &type, const QJsonObject &message) { takeMessage(host, type, message); });
    runner->outcome().then(this, [this, host](const Result<> &outcome) { endPart(host, outcome); });
}

void Benchmark::followJob(const QString &host, RunnerJob *job)
{
    m_parts.at(host).job = job;
    job->setParent(this);
    follow(host, job);
    connect(job, &RunnerJob::submitted, this, std::bind_front(&Benchmark::noteJob, this, host));
    if (m_orderForJobs)
        std::invoke(m_orderForJobs, job);
}

void Benchmark::noteJob(const QString &host, const Job &job)
{
    if (!job.request.resources.cpus && m_request.usesBackend("cpu")) {
        recordOf(host).warnings << Tr::tr("The CPU versions have only the processors that the cluster gives a job by "
                                          "default. Set the number of threads to ask for more.");
        std::ranges::find(m_queued.run.hosts, host, &RunHost::name)->warnings = recordOf(host).warnings;
    }
    m_queued.jobs.insert(host, job);
    const Result<> kept = m_queued.save(m_services.queuedRunsFolder);
    emit booked(Tr::tr("Submitted to %1 as job %2 (%3).")
                    .arg(job.request.host, job.schedulerId, job.request.resources.describe()));
    if (!kept)
        emit warned(Tr::tr("Its results are lost if gpudesk is closed. %1").arg(kept.error().message));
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
    if (step.isOwn() && !part.job && message["diagnostics"].isArray() && part.done + 1 < part.total)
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
    if (RunnerJob *job = std::exchange(part.job, nullptr)) {
        job->disconnect(this);
        job->deleteLater();
    }
    if (!outcome) {
        part.failure = outcome.error();
        recordOf(host).interruption = outcome.error().message;
    }
    if (std::ranges::all_of(m_parts, [](const auto &each) { return each.second.isOver; }))
        return finish();
    if (!outcome && outcome.error().code != "cancelled" && !isLeftInQueue(outcome.error()))
        emit warned(m_run.about(host, outcome.error().message));
    storeSoon();
}

/// A job ends by its own outcome.
void Benchmark::endAll(const Error &error)
{
    dismiss(m_preflight, this);
    for (const auto &[host, part] : m_parts) {
        if (!part.job)
            endPart(host, error);
    }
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
        stored.then(this, [this](const Result<> &saved) {
            const Result<> settled = saved ? forgetCollectedJobs() : saved;
            m_outcome.resolve(verdict() ? settled : verdict());
        });
    });
}

/// Only once their results are stored.
Result<> Benchmark::forgetCollectedJobs()
{
    const auto isCollected = [this](const auto &entry) {
        const std::optional<Error> &failure = m_parts.at(entry.key()).failure;
        return !failure || !isLeftInQueue(*failure);
    };
    return m_queued.jobs.removeIf(isCollected) > 0 ? m_queued.save(m_services.queuedRunsFolder) : Done();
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
    Result<> first = Done();
    for (const RunHost &host : m_run.hosts) {
        // A job that goes on must not hide another host's failure.
        if (const std::optional<Error> &failure = m_parts.at(host.name).failure;
            failure && (first || isLeftInQueue(first.error())))
            first = Error{failure->code, m_run.interruption(), failure->kind};
    }
    return first;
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
