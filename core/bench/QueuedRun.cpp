#include "core/bench/QueuedRun.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QJsonDocument>

namespace gpudesk {
namespace {

Result<QueuedRun> loadQueuedRun(const QFileInfo &file)
{
    constexpr int limitMib = 64;
    const Result<QByteArray> contents = readFile(file.filePath(), limitMib);
    if (!contents)
        return contents.error();
    const QJsonObject object = QJsonDocument::fromJson(*contents).object();
    if (object["format"].toInt() > QueuedRun::format)
        return Error::badFile(Tr::tr("%1 is from a newer gpudesk.").arg(file.filePath()));

    QueuedRun queued{BenchRun::fromJson(object["run"].toObject())};
    const QJsonObject jobs = object["jobs"].toObject();
    for (const RunHost &host : std::as_const(queued.run.hosts)) {
        if (const std::optional<Job> job = Job::fromJson(jobs[host.name].toObject()))
            queued.jobs.insert(host.name, *job);
    }
    if (queued.jobs.isEmpty() || queued.run.id != file.completeBaseName())
        return Error::badFile(Tr::tr("%1 is damaged.").arg(file.filePath()));
    return queued;
}

} // namespace

QList<Result<QueuedRun>> QueuedRun::loadAll(const QString &folder)
{
    QList<Result<QueuedRun>> all;
    for (const QFileInfo &file :
         folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.json"}, QDir::Files))
        all << loadQueuedRun(file);
    return all;
}

bool QueuedRun::belongsTo(const Lab &lab) const
{
    return std::ranges::all_of(jobs, [&](const Job &job) { return lab.host(job.request.host) != nullptr; });
}

Result<> QueuedRun::save(const QString &folder) const
{
    const QString path = folder + '/' + run.id + ".json";
    if (jobs.isEmpty()) {
        QFile::remove(path);
        return Done();
    }
    QJsonObject byHost;
    for (auto job = jobs.begin(); job != jobs.end(); ++job)
        byHost.insert(job.key(), job->toJson());
    const QJsonObject object{{"format", format}, {"run", run.toJson()}, {"jobs", byHost}};
    const Result<> made = makeFolderFor(path);
    return made ? writeFile(path, QJsonDocument(object).toJson()) : made;
}

} // namespace gpudesk
