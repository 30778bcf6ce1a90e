#pragma once

#include "core/base/Worker.h"
#include "core/bench/RunFolder.h"

namespace gpudesk {

/// Benchmark runs on disk, one JSON file each, replaced in one step; and beside them the recorded run, read-only.
class RunStore : public QObject
{
    Q_OBJECT

public:
    static constexpr int longestName = 200;

    explicit RunStore(QString folder) : m_folder(std::move(folder)) {}

    /// Ids sort by time.
    static QString newId(Instant now);
    static Instant startOf(const QString &id) { return RunFolder::startOf(id); }

    /// Of the stored runs, the newest first.
    Reply<QStringList> ids();
    /// In the order of ids(), and then the recorded run. A file that cannot be read is among them, with its problem.
    Reply<QList<RunSummary>> summaries();

    /// A stored run, or the recorded one.
    Reply<BenchRun> load(const QString &id);
    /// The newest run that can be read and has a result, or else the recorded one.
    Reply<BenchRun> loadLatest();
    /// An exported run, which is not stored by this.
    Reply<BenchRun> loadFile(const QString &path);
    /// For a word that somebody typed: the run of that id, or else the file of that name.
    Reply<BenchRun> open(const QString &idOrPath);
    /// The runs on the lab's own hosts that pass `filter`, the newest first, without `samples_s`. A run is left out
    /// once each of its workloads has `depth` newer runs on each of its hosts.
    Reply<QList<BenchRun>> loadAll(const RunFilter &filter = {}, int depth = 50);
    /// As loadAll(), for the hosts of `run`. A run from outside the lab has none beside it.
    Reply<QList<BenchRun>> loadBeside(const BenchRun &run);

    Reply<> save(const BenchRun &run);
    /// An empty name takes it away.
    Reply<> rename(const QString &id, const QString &name);
    Reply<> remove(const QString &id);
    /// Stores an exported run, unless its results are here already. Its id is kept only if it is an id, and free.
    Reply<ImportedRun> import(const QString &path);

signals:
    /// A run was saved, renamed, removed or imported.
    void changed();

private:
    template <typename Job>
    auto change(Job job);

    const RunFolder m_folder;
    Worker m_worker;
};

} // namespace gpudesk
