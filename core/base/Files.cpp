#include "core/base/Files.h"

#include "core/base/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace gpudesk {

Result<QByteArray> readFile(const QString &path, int limitMib)
{
    if (QFileInfo(path).isDir())
        return Error::badFile(Tr::tr("Cannot read %1: it is a folder.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::badFile(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));

    // Pipes and devices have no size, so the limit is applied while reading.
    constexpr qint64 mebibyte = 1 << 20;
    QByteArray contents;
    for (QByteArray piece; !(piece = file.read(mebibyte)).isEmpty();) {
        contents += piece;
        if (contents.size() > limitMib * mebibyte)
            return Error::badFile(Tr::tr("%1 is over the limit of %2 MiB.").arg(path, QString::number(limitMib)));
    }
    if (file.error() != QFile::NoError)
        return Error::badFile(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return contents;
}

Result<> writeFile(const QString &path, const QByteArray &contents)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.commit())
        return Done();
    return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
}

Result<> makeFolderFor(const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    std::error_code error; // QDir::mkpath() does not say why it failed.
    std::filesystem::create_directories(QFile::encodeName(folder).toStdString(), error);
    if (!error)
        return Done();
    return Error{"cannot-write",
                 Tr::tr("Cannot create the folder %1: %2.").arg(folder, QString::fromStdString(error.message()))};
}

QByteArray resource(const QString &path)
{
    QFile file(":/" + path);
    [[maybe_unused]] const bool bundled = file.open(QIODevice::ReadOnly);
    Q_ASSERT(bundled);
    return file.readAll();
}

} // namespace gpudesk
