#include "core/files/FileSystem.h"

#include "core/base/Text.h"

#include <sys/stat.h>

namespace gpudesk {

QString displayPath(const FilePath &path)
{
    return printable(QString::fromUtf8(path));
}

FilePath childPath(const FilePath &folder, const FilePath &name)
{
    return folder.endsWith('/') ? FilePath(folder + name) : FilePath(folder + '/' + name);
}

FilePath parentPath(const FilePath &path)
{
    const qsizetype slash = path.lastIndexOf('/');
    return slash < 0 ? FilePath(".") : path.left(std::max<qsizetype>(slash, 1));
}

FilePath lastName(const FilePath &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

FileEntry FileEntry::fromMode(const FilePath &name, unsigned mode, qint64 sizeBytes, qint64 modifiedSeconds)
{
    const Kind kind = S_ISDIR(mode) ? Kind::Folder : S_ISREG(mode) ? Kind::File : Kind::Other;
    return {name, kind, sizeBytes, fromUnixTime(modifiedSeconds), mode & ACCESSPERMS};
}

} // namespace gpudesk
