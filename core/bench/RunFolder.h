#pragma once

#include "core/bench/RunFile.h"
#include "core/bench/RunSummary.h"

#include <QFileInfo>

namespace gpudesk {

/// What came of an import.
struct ImportedRun
{
    QString id;
    bool isNew = false; ///< Otherwise the store had it already.

    QString describe(const QString &file) const;
};

/// The files behind a RunStore, whose calls it carries out and whose comments it shares. Every call blocks.
class RunFolder
{
public:
    explicit RunFolder(QString path) : m_path(std::move(path)) {}

    static QString idOf(Instant start, const QString &hexDigits);
    static Instant startOf(const QString &id);
    static bool isId(const QString &text);

    QStringList ids() const;
    /// Of the stored runs alone.
    QList<RunSummary> summaries() const;
    Result<BenchRun> load(const QString &id, Samples samples = Samples::Keep) const;

    Result<> save(BenchRun run) const;
    Result<> rename(const QString &id, const QString &name) const;
    Result<> remove(const QString &id) const;
    Result<ImportedRun> import(BenchRun run) const;

private:
    QString pathOf(const QString &id) const { return m_path + '/' + id + ".json"; }
    QFileInfoList files() const;
    /// The file of a stored run, which may be changed.
    Result<QString> require(const QString &id) const;
    Result<> write(const QString &id, const QJsonObject &run) const;
    RunSummary summarise(const QString &id) const;

    QString m_path;
};

} // namespace gpudesk
