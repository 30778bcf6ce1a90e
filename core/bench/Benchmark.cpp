#include "core/bench/Benchmark.h"

namespace gpudesk {

Benchmark::Benchmark(const RunnerAccess &access, RunStore &store, const BenchRequest &request, Instant now,
                     QObject *parent)
    : QObject(parent), m_store(store)
{
    m_run.id = RunStore::newId(now);
    m_run.host = request.host.name;
    m_run.startedAt = now;

    const Result<QStringList> arguments = request.runnerArguments();
    if (!arguments) {
        m_outcome.resolve(arguments.error());
        return;
    }
    m_call = std::make_unique<RunnerCall>(access, request.host, *arguments);
    connect(m_call.get(), &RunnerCall::preparing, this,
            [this](const QString &activity, int done, int total) { emit progressed(done, total, activity); });
    connect(m_call.get(), &RunnerCall::messageReceived, this, &Benchmark::takeMessage);
    m_call->outcome().then(this, [this](const Result<> &outcome) { finish(outcome); });
}

void Benchmark::cancel()
{
    finish(Error{"cancelled", Tr::tr("It was cancelled.")});
}

void Benchmark::takeMessage(const QString &type, const QJsonObject &message)
{
    if (type == "hello") {
        m_run.runner = message;
        emit progressed(0, 0, Tr::tr("Looking for devices on %1").arg(m_run.host));
    } else if (type == "devices") {
        m_run.devices = message["devices"].toArray();
        m_run.unavailable = message["unavailable"].toArray();
    } else if (type == "plan") {
        m_total = message["total"].toInt();
        m_run.runner["seed"] = message["seed"];
    } else if (type == "started") {
        emit progressed(message["index"].toInt(), m_total,
                        Tr::tr("Measuring %1").arg(Version::fromJson(message).title()));
    } else if (type == "peak") {
        m_run.peaks << message;
    } else if (type == "result" || type == "skipped") {
        if (type == "result")
            m_run.results << BenchResult::fromJson(message);
        else
            m_run.skipped << SkippedVersion::fromJson(message);
        // What is on disk says so until finish() knows better. A failure to store shows then as well.
        m_run.interruption = Tr::tr("gpudesk was closed before its end.");
        storeRun();
        m_run.interruption.clear();
        emit runChanged();
    }
}

void Benchmark::finish(const Result<> &outcome)
{
    if (!m_call)
        return;
    m_call->disconnect(this);
    m_call.release()->deleteLater();
    if (!outcome)
        m_run.interruption = outcome.error().message;
    storeRun().then(this, [this, outcome](const Result<> &stored) { m_outcome.resolve(outcome ? stored : outcome); });
}

Reply<> Benchmark::storeRun()
{
    return m_run.results.isEmpty() ? Done() : m_store.save(m_run);
}

} // namespace gpudesk

#include "moc_Benchmark.cpp"
