#include "core/bench/RunStore.h"

#include "core/base/Files.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace gpudesk {
namespace {

/// A reader of format 1 would compare one host's GPU with another's CPU, and one operation with another.
constexpr int runFormat = 2;
constexpr int runLimitMib = 64;

Result<BenchRun> readRun(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, runLimitMib);
    if (!contents)
        return contents.error();
    const QJsonObject object = QJsonDocument::fromJson(*contents).object();
    if (object["format"].toInt() > runFormat)
        return Error{"newer-format", Tr::tr("%1 was written by a newer gpudesk. Update gpudesk to open it.").arg(path)};
    if (object["format"].toInt() < 1 || !object["results"].isArray())
        return Error::badFile(Tr::tr("%1 is damaged, or is not a benchmark run.").arg(path));
    return BenchRun::fromJson(object);
}

} // namespace

QString RunStore::newId(Instant now)
{
    return toDateTime(now, QTimeZone::utc()).toString("yyyyMMdd-HHmmss-")
           + QUuid::createUuid().toString(QUuid::Id128).left(4);
}

Instant RunStore::startOf(const QString &id)
{
    return toInstant(QDateTime::fromString(id.section('-', 0, 1) + "Z", "yyyyMMdd-HHmmsst"));
}

Reply<> RunStore::save(const BenchRun &run)
{
    return m_worker.run([run, path = pathOf(run.id)] {
        QJsonObject object = run.toJson();
        object["format"] = runFormat;
        const Result<> folder = makeFolderFor(path);
        return folder ? writeFile(path, QJsonDocument(object).toJson(QJsonDocument::Compact)) : folder;
    });
}

Reply<BenchRun> RunStore::load(const QString &id)
{
    return m_worker.run([id, path = pathOf(id)]() -> Result<BenchRun> {
        if (id.contains('/') || !QFile::exists(path))
            return Error{"not-found", Tr::tr("There is no run \"%1\".").arg(id), Error::Kind::BadInput};
        return readRun(path);
    });
}

Reply<QStringList> RunStore::ids()
{
    return m_worker.run([folder = m_folder]() -> Result<QStringList> {
        QStringList found;
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"[0-9]*-[0-9]*-????.json"}, QDir::Files, QDir::Name | QDir::Reversed))
            found << file.completeBaseName();
        return found;
    });
}

} // namespace gpudesk

#include "moc_RunStore.cpp"
