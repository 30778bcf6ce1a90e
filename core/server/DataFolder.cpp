#include "core/server/DataFolder.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QMap>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <cerrno>

namespace gpudesk {
namespace {

/// Empty for a local one.
QString networkFileSystemAt(const QByteArray &path)
{
    static const QMap<quint32, QString> names{{NFS_SUPER_MAGIC, "NFS"}, {0xFF534D42, "SMB"},
                                              {0xFE534D42, "SMB"},      {CEPH_SUPER_MAGIC, "Ceph"},
                                              {AFS_FS_MAGIC, "AFS"},    {AFS_SUPER_MAGIC, "AFS"}};
    struct statfs system = {};
    return statfs(path.constData(), &system) == 0 ? names.value(static_cast<quint32>(system.f_type)) : QString();
}

} // namespace

Result<> prepareDataFolder(const QString &path)
{
    if (Result<> made = makeFolderFor(path + "/lock"); !made)
        return made;
    const QByteArray name = QFile::encodeName(path);
    if (const QString system = networkFileSystemAt(name); !system.isEmpty()) {
        return Error::badArguments(Tr::tr("The data folder %1 is on %2, where a database cannot rely on its locks or "
                                          "its writes. Choose one on a local disk with --data.")
                                       .arg(path, system));
    }
    if (const QFileInfo folder(path); folder.ownerId() != geteuid()) {
        const QString owner = folder.owner().isEmpty() ? '#' + QString::number(folder.ownerId()) : folder.owner();
        return Error::badArguments(Tr::tr("The data folder %1 belongs to %2. Run this under that account: sudo -u %2 "
                                          "gpudesk-server …")
                                       .arg(path, owner));
    }
    // One that holds other things is not ours to close. The server's own files are private in any case.
    if (QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        chmod(name.constData(), S_IRWXU);
    if (QFileInfo(path).permission(QFile::WriteOther)) {
        return Error::badArguments(
            Tr::tr("Others can write to the data folder %1. Choose one of the server's own with --data.").arg(path));
    }
    return Done();
}

Result<Descriptor> lockDataFolder(const QString &path)
{
    if (const Result<> prepared = prepareDataFolder(path); !prepared)
        return prepared.error();
    const QByteArray name = QFile::encodeName(path + "/lock");
    Descriptor lock(open(name.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (lock.get() >= 0 && flock(lock.get(), LOCK_EX | LOCK_NB) == 0)
        return lock;
    const int cause = errno;
    if (cause == EWOULDBLOCK)
        return Error{"already-running", Tr::tr("A server is using the data folder %1. Stop it first.").arg(path)};
    return Error{"cannot-write", Tr::tr("Cannot lock the data folder %1: %2.").arg(path, qt_error_string(cause))};
}

} // namespace gpudesk
