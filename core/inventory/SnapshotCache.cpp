#include "core/inventory/SnapshotCache.h"

#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSysInfo>
#include <QTemporaryFile>

#include <cstdio>

namespace gpudesk {
namespace {

constexpr int cacheFormat = 1;
constexpr int cacheLimitMib = 16;

Result<QJsonObject> readCacheFile(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, cacheLimitMib);
    if (!contents)
        return contents.error();
    const QJsonObject object = QJsonDocument::fromJson(*contents).object();
    if (object["format"].toInt() > cacheFormat)
        return Error{"newer-format", Tr::tr("%1 was written by a newer gpudesk. Update gpudesk to open it.").arg(path)};
    if (object["format"] != cacheFormat)
        return Error::badFile(Tr::tr("%1 is damaged.").arg(path));
    return object;
}

/// Unlike writeFile(), it does not wait for the disk, which for hundreds of hosts would hold up quitting by seconds.
Result<> replaceCacheFile(const QString &path, const QByteArray &contents)
{
    QTemporaryFile file(path);
    if (!file.open() || file.write(contents) != contents.size() || !file.flush()
        || std::rename(QFile::encodeName(file.fileName()), QFile::encodeName(path)) != 0)
        return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    file.setAutoRemove(false);
    return Done();
}

/// Arguments may hold other people's tokens and passwords, which have no place on this disk.
HostSnapshot withoutCommandLines(HostSnapshot snapshot)
{
    for (Gpu &gpu : snapshot.gpus) {
        for (GpuProcess &process : gpu.processes) {
            process.command = process.program();
            process.commandLine.clear();
        }
    }
    return snapshot;
}

} // namespace

Reply<HostSnapshot> SnapshotCache::load(const LabHost &host)
{
    return m_worker.run([path = pathOf(host)]() -> Result<HostSnapshot> {
        const Result<QJsonObject> object = readCacheFile(path);
        return object ? Result<HostSnapshot>(HostSnapshot::fromJson(*object)) : object.error();
    });
}

Reply<> SnapshotCache::save(const LabHost &host, const HostSnapshot &snapshot)
{
    return m_worker.run([path = pathOf(host), snapshot]() -> Result<> {
        if (const Result<QJsonObject> earlier = readCacheFile(path); !earlier && earlier.error().code == "newer-format")
            return earlier.error();
        QJsonObject object = withoutCommandLines(snapshot).toJson();
        object["format"] = cacheFormat;
        const Result<> folder = makeFolderFor(path);
        return folder ? replaceCacheFile(path, QJsonDocument(object).toJson(QJsonDocument::Compact)) : folder;
    });
}

/// One name may mean different machines: in two labs, or as `local` on computers that share a home.
QString SnapshotCache::pathOf(const LabHost &host) const
{
    const SshTarget target = host.sshTarget();
    const QString machine = host.isThisComputer() ? QSysInfo::machineHostName()
                                                  : QString("%1:%2").arg(target.host, QString::number(target.port));
    const QByteArray hash = QCryptographicHash::hash(machine.toUtf8(), QCryptographicHash::Sha256).toHex();
    return QString("%1/%2-%3.json").arg(m_folder, host.name, hash.left(8));
}

} // namespace gpudesk
