#include "core/bench/KernelFile.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace gpudesk {
namespace {

/// What is not valid in its encoding is a comment in some older one, whose bytes Latin-1 keeps apart.
QString decodeSource(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

} // namespace

Result<KernelFile> KernelFile::read(const QString &path)
{
    if (const Result<QString> backend = backendOf(path); !backend)
        return backend.error();
    const Result<QByteArray> bytes = readFile(path, limitMib);
    if (!bytes)
        return bytes.error();
    const QString source = decodeSource(*bytes).replace("\r\n", "\n").replace('\r', '\n');
    if (source.contains(QChar::Null))
        return Error::badFile(Tr::tr("%1 is not a text file. Save the kernel's source as UTF-8.").arg(path));
    return KernelFile{path, source};
}

Result<QString> KernelFile::backendOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "cu" || suffix == "cl")
        return QString(suffix == "cu" ? "cuda" : "opencl");
    return Error::badArguments(
        Tr::tr("\"%1\" is not a kernel's name: it must end in .cu for CUDA or in .cl for OpenCL.").arg(path));
}

QString KernelFile::name() const
{
    return QFileInfo(path).fileName();
}

Result<> KernelFile::check() const
{
    if (source.trimmed().isEmpty())
        return Error::badFile(Tr::tr("%1 is empty. Start from a workload's naive version.").arg(path));
    if (source.toUtf8().size() > limitMib << 20)
        return Error::badFile(Tr::tr("%1 is over the limit of %2 MiB.").arg(path, QString::number(limitMib)));
    return Done();
}

Result<> KernelFile::create() const
{
    if (QFileInfo::exists(path))
        return Error::badFile(Tr::tr("%1 exists already, and is left as it is. Choose another name.").arg(path));
    QFile file(path);
    if (file.open(QIODevice::NewOnly) && file.write(source.toUtf8()) >= 0 && file.flush())
        return Done();
    const Error error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    if (file.isOpen())
        file.remove(); // Half a file would stand in the way of the next attempt.
    return error;
}

} // namespace gpudesk
