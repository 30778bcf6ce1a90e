#include "core/bench/RunFolder.h"

#include "core/base/Files.h"
#include "core/base/SharedHome.h"
#include "core/base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

/// A summary takes half a KiB.
constexpr int summariesLimitMib = 64;
constexpr qsizetype idDigits = 4;
/// One lock serves all runs of a folder.
const char *const runsLock = "/runs";

/// Changes whenever the file does.
QString stampOf(const QFileInfo &file)
{
    return QString("%1@%2").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch());
}

/// The same for two copies of a run, whatever they are called and however they were saved.
QString fingerprintOf(const BenchRun &run)
{
    const QByteArray results = QJsonDocument(run.toJson().value("results").toArray()).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(results, QCryptographicHash::Sha256).toHex();
}

} // namespace

QString ImportedRun::describe(const QString &file) const
{
    return (isNew ? Tr::tr("Imported %1 as run %2.") : Tr::tr("%1 is here already, as run %2.")).arg(file, id);
}

QString RunFolder::idOf(Instant start, const QString &hexDigits)
{
    return toDateTime(start, QTimeZone::utc()).toString("yyyyMMdd-HHmmss-") + hexDigits.left(idDigits);
}

Instant RunFolder::startOf(const QString &id)
{
    return toInstant(QDateTime::fromString(id.section('-', 0, 1) + "Z", "yyyyMMdd-HHmmsst"));
}

bool RunFolder::isId(const QString &text)
{
    static const QRegularExpression pattern(R"(\A[0-9]+-[0-9]+-[0-9A-Za-z]{4}\z)");
    constexpr qsizetype length = 20;
    return text.size() == length && pattern.match(text).hasMatch();
}

QStringList RunFolder::ids() const
{
    QStringList found;
    for (const QFileInfo &file : files())
        found << file.completeBaseName();
    return found;
}

/// Reads only the runs that have changed since the last time. The file of summaries is a cache: it may be lost.
QList<RunSummary> RunFolder::summaries() const
{
    const QString cachePath = m_path + "/summaries.cache";
    const Result<QByteArray> cacheFile = readFile(cachePath, summariesLimitMib);
    const QJsonObject cached = QJsonDocument::fromJson(cacheFile ? *cacheFile : QByteArray()).object();

    QList<RunSummary> found;
    QVariantMap current; // A QJsonObject takes time by the square of its size to fill.
    for (const QFileInfo &file : files()) {
        const QString key = file.completeBaseName() + ' ' + stampOf(file);
        const QJsonObject known = cached[key].toObject();
        found << (known["run"] == file.completeBaseName() ? RunSummary::fromJson(known)
                                                          : summarise(file.completeBaseName()));
        if (found.last().problem.isEmpty())
            current.insert(key, found.last().toJson());
    }
    if (current.keys() != cached.keys())
        std::ignore = writeFile(cachePath, QJsonDocument::fromVariant(current).toJson(QJsonDocument::Compact));
    return found;
}

Result<BenchRun> RunFolder::load(const QString &id, Samples samples) const
{
    if (id == recordedRunId)
        return recordedRun(samples);
    const Result<QString> path = require(id);
    const Result<QJsonObject> object = path ? readRunFile(*path, samples) : path.error();
    if (!object)
        return object.error();
    BenchRun run = BenchRun::fromJson(*object);
    run.origin = object->value("imported").toBool() ? RunOrigin::Imported : RunOrigin::Measured;
    if (isId(id)) // The file may have been copied here under another name.
        run.id = id;
    return run;
}

Result<> RunFolder::save(BenchRun run) const
{
    const Result<FileLock> lock = FileLock::take(m_path + runsLock);
    if (!lock)
        return lock.error();
    if (const Result<BenchRun> earlier = load(run.id, Samples::LeaveOut)) {
        // Two windows may collect one queued run, and the slower must not undo the other's work.
        if (earlier->interruption().isEmpty() && !run.interruption().isEmpty())
            return Done();
        if (run.name.isEmpty()) // It may have been named while it was going on.
            run.name = earlier->name;
    }
    QJsonObject object = run.toJson();
    if (run.origin != RunOrigin::Measured)
        object["imported"] = true;
    return write(run.id, object);
}

Result<> RunFolder::rename(const QString &id, const QString &name) const
{
    const Result<QString> path = require(id);
    const Result<FileLock> lock = path ? FileLock::take(m_path + runsLock) : path.error();
    Result<QJsonObject> object = lock ? readRunFile(*path) : lock.error();
    if (!object)
        return object.error();
    object->insert("name", name.isEmpty() ? QJsonValue() : name);
    return write(id, *object);
}

Result<> RunFolder::remove(const QString &id) const
{
    const Result<QString> path = require(id);
    if (!path)
        return path.error();
    if (QFile file(*path); !file.remove())
        return Error{"cannot-write", Tr::tr("Cannot delete %1: %2.").arg(*path, file.errorString())};
    return Done();
}

/// Under its own id, unless that is none or is another run's: then under one that follows from its results.
Result<ImportedRun> RunFolder::import(BenchRun run) const
{
    const QString fingerprint = fingerprintOf(run);
    if (run.id == recordedRunId && fingerprint == fingerprintOf(recordedRun()))
        return ImportedRun{run.id};
    QStringList candidates{run.id};
    for (qsizetype i = 0; i < fingerprint.size(); i += idDigits)
        candidates << idOf(run.startedAt, fingerprint.mid(i));
    candidates.removeIf(std::not_fn(isId));

    for (const QString &id : std::as_const(candidates)) {
        if (const Result<BenchRun> stored = load(id); stored && fingerprintOf(*stored) == fingerprint)
            return ImportedRun{id};
    }
    const auto unused =
        std::ranges::find_if(candidates, [this](const QString &id) { return !QFile::exists(pathOf(id)); });
    if (unused == candidates.end())
        return Error::badFile(Tr::tr("The run cannot be stored: its start gives it no id that is free."));
    run.id = *unused;
    run.origin = RunOrigin::Imported;
    const Result<> saved = save(run);
    return saved ? Result<ImportedRun>({run.id, true}) : saved.error();
}

QFileInfoList RunFolder::files() const
{
    return QDir(m_path).entryInfoList({"[0-9]*-[0-9]*-????.json"}, QDir::Files, QDir::Name | QDir::Reversed);
}

Result<QString> RunFolder::require(const QString &id) const
{
    if (id == recordedRunId) {
        return Error{"read-only", Tr::tr("The recorded run %1 is part of gpudesk, and stays as it is.").arg(id),
                     Error::Kind::BadInput};
    }
    if (id.contains('/') || !QFile::exists(pathOf(id)))
        return Error{"not-found", Tr::tr("There is no run \"%1\".").arg(id), Error::Kind::BadInput};
    return pathOf(id);
}

Result<> RunFolder::write(const QString &id, const QJsonObject &run) const
{
    return writeFile(pathOf(id), QJsonDocument(run).toJson(QJsonDocument::Compact));
}

RunSummary RunFolder::summarise(const QString &id) const
{
    const Result<BenchRun> run = load(id, Samples::LeaveOut);
    RunSummary summary = run ? RunSummary::of(*run) : RunSummary{id, startOf(id)};
    summary.id = id;
    summary.problem = run ? QString() : run.error().message;
    return summary;
}

} // namespace gpudesk
