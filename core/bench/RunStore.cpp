#include "core/bench/RunStore.h"

#include "core/base/Text.h"

#include <QUuid>

namespace gpudesk {
namespace {

Result<BenchRun> readExportedRun(const QString &path)
{
    const Result<QJsonObject> object = readRunFile(path);
    if (!object)
        return object.error();
    BenchRun run = BenchRun::fromJson(*object);
    run.origin = RunOrigin::File;
    run.name = printable(run.name).left(RunStore::longestName);
    // Ids go into the names of files.
    if (!RunFolder::isId(run.id) && run.id != recordedRunId)
        run.id = RunFolder::idOf(run.startedAt, "0000");
    return run;
}

QList<BenchRun> loadLabRuns(const RunFolder &folder, const RunFilter &filter, int depth)
{
    QList<BenchRun> runs;
    QHash<std::pair<QString, QString>, int> seen;
    for (const RunSummary &summary : filter.applyTo(folder.summaries())) {
        if (!summary.isOfLab())
            continue;
        bool isWanted = false;
        for (const QString &host : filter.host.isEmpty() ? summary.hosts : QStringList{filter.host}) {
            for (const QString &workload : filter.workload.isEmpty() ? summary.workloads : QStringList{filter.workload})
                isWanted |= seen[{host, workload}]++ < depth;
        }
        if (!isWanted)
            continue;
        if (const Result<BenchRun> run = folder.load(summary.id, Samples::LeaveOut))
            runs << *run;
    }
    return runs;
}

} // namespace

template <typename Job>
auto RunStore::change(Job job)
{
    const auto reply = m_worker.run(std::move(job));
    reply.then(this, [this](const auto &outcome) {
        if (outcome)
            emit changed();
    });
    return reply;
}

QString RunStore::newId(Instant now)
{
    return RunFolder::idOf(now, QUuid::createUuid().toString(QUuid::Id128));
}

Reply<QStringList> RunStore::ids()
{
    return m_worker.run([this] { return Result(m_folder.ids()); });
}

Reply<QList<RunSummary>> RunStore::summaries()
{
    return m_worker.run([this] {
        static const RunSummary recorded = RunSummary::of(recordedRun(Samples::LeaveOut));
        return Result(m_folder.summaries() << recorded);
    });
}

Reply<BenchRun> RunStore::load(const QString &id)
{
    return m_worker.run([this, id] { return m_folder.load(id); });
}

Reply<BenchRun> RunStore::loadLatest()
{
    return m_worker.run([this]() -> Result<BenchRun> {
        for (const QString &id : m_folder.ids()) {
            if (Result<BenchRun> run = m_folder.load(id); run && !run->results.isEmpty())
                return run;
        }
        return recordedRun();
    });
}

Reply<BenchRun> RunStore::loadFile(const QString &path)
{
    return m_worker.run([path] { return readExportedRun(path); });
}

Reply<BenchRun> RunStore::open(const QString &idOrPath)
{
    return m_worker.run([this, idOrPath] {
        const Result<BenchRun> stored = m_folder.load(idOrPath);
        const bool isFile = !stored && stored.error().code == "not-found" && QFile::exists(idOrPath);
        return isFile ? readExportedRun(idOrPath) : stored;
    });
}

Reply<QList<BenchRun>> RunStore::loadAll(const RunFilter &filter, int depth)
{
    return m_worker.run([this, filter, depth] { return Result(loadLabRuns(m_folder, filter, depth)); });
}

Reply<QList<BenchRun>> RunStore::loadBeside(const BenchRun &run)
{
    const RunSummary summary = RunSummary::of(run);
    if (!summary.isOfLab())
        return QList<BenchRun>();
    return loadAll({.host = summary.hosts.size() == 1 ? summary.hosts.first() : QString()});
}

Reply<> RunStore::save(const BenchRun &run)
{
    return change([this, run] { return m_folder.save(run); });
}

Reply<> RunStore::rename(const QString &id, const QString &name)
{
    const QString tidy = printable(name).simplified();
    if (tidy.size() > longestName)
        return Error::badArguments(Tr::tr("A run's name may have up to %1 characters.").arg(longestName));
    return change([this, id, tidy] { return m_folder.rename(id, tidy); });
}

Reply<> RunStore::remove(const QString &id)
{
    return change([this, id] { return m_folder.remove(id); });
}

Reply<ImportedRun> RunStore::import(const QString &path)
{
    return change([this, path] {
        const Result<BenchRun> run = readExportedRun(path);
        return run ? m_folder.import(*run) : run.error();
    });
}

} // namespace gpudesk

#include "moc_RunStore.cpp"
