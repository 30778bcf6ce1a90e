#pragma once

#include "core/base/Worker.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// Benchmark runs on disk: one JSON file each, replaced in one step.
class RunStore : public QObject
{
    Q_OBJECT

public:
    explicit RunStore(QString folder) : m_folder(std::move(folder)) {}

    /// Ids sort by time.
    static QString newId(Instant now);
    static Instant startOf(const QString &id);

    Reply<> save(const BenchRun &run);
    Reply<BenchRun> load(const QString &id);
    /// The newest first.
    Reply<QStringList> ids();

private:
    QString pathOf(const QString &id) const { return m_folder + '/' + id + ".json"; }

    const QString m_folder;
    Worker m_worker;
};

} // namespace gpudesk
