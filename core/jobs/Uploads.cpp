#include "core/jobs/Uploads.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QDirIterator>
#include <QProcess>

namespace gpudesk {
namespace {

/// Stops counting past `limit`.
qint64 packedBytes(const QFileInfo &upload, qint64 limit)
{
    constexpr qint64 bytesAnEntry = 1024; // Its header, and its padding.
    qint64 bytes = upload.size();
    QDirIterator entries(upload.filePath(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext() && bytes <= limit) {
        const QFileInfo entry = entries.nextFileInfo();
        bytes += bytesAnEntry + (entry.isFile() && !entry.isSymLink() ? entry.size() : 0);
    }
    return bytes;
}

Result<QStringList> tarArguments(const QStringList &paths)
{
    QStringList arguments{"--create", "--file=-", "--no-unquote"};
    QStringList names;
    qint64 room = qint64(uploadLimitMib) << 20;
    for (const QString &path : paths) {
        const QFileInfo upload(QFileInfo(path).canonicalFilePath());
        if (!upload.isFile() && !upload.isDir())
            return Error::badFile(Tr::tr("Cannot upload %1: there is no such file or folder.").arg(path));
        if (names.contains(upload.fileName()))
            return Error::badArguments(Tr::tr("Two uploads have the same name, %1.").arg(upload.fileName()));
        room -= packedBytes(upload, room);
        if (room < 0) {
            return Error::badFile(Tr::tr("With %1 the uploads are over the limit of %2 MiB. Copy large data to the "
                                         "host beforehand.")
                                      .arg(path, QString::number(uploadLimitMib)));
        }
        names << upload.fileName();
        arguments << "--directory" << upload.absolutePath() << "./" + upload.fileName();
    }
    return arguments;
}

} // namespace

Result<QByteArray> packUploads(const QStringList &paths)
{
    if (paths.isEmpty())
        return QByteArray();
    const Result<QStringList> arguments = tarArguments(paths);
    if (!arguments)
        return arguments.error();
    QProcess tar;
    tar.start("tar", *arguments);
    if (!tar.waitForFinished())
        return Error{"cannot-read", Tr::tr("Cannot pack the uploads with tar: %1.").arg(tar.errorString())};
    if (tar.exitStatus() != QProcess::NormalExit || tar.exitCode() != 0) {
        const QString said = printable(QString::fromLocal8Bit(tar.readAllStandardError().split('\n').first()));
        return Error::badFile(Tr::tr("Cannot pack the uploads. %1").arg(said));
    }
    return tar.readAllStandardOutput();
}

} // namespace gpudesk
