#include "core/files/LocalFiles.h"

#include "core/remote/Descriptor.h"

#include <QDir>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <climits>

namespace gpudesk {
namespace {

Error systemError()
{
    return {"file-error", qt_error_string(errno)};
}

Result<> systemOutcome(int status)
{
    return status == 0 ? Result<>(Done()) : systemError();
}

class LocalFile final : public OpenFile
{
public:
    explicit LocalFile(int descriptor) : m_file(descriptor) {}

    static Result<std::unique_ptr<OpenFile>> adopt(int descriptor)
    {
        if (descriptor < 0)
            return systemError();
        return std::unique_ptr<OpenFile>(std::make_unique<LocalFile>(descriptor));
    }

    Result<QByteArray> read(qsizetype mostBytes) override
    {
        QByteArray data(mostBytes, Qt::Uninitialized);
        const ssize_t size = ::read(m_file.get(), data.data(), data.size());
        if (size < 0)
            return systemError();
        data.resize(size);
        return data;
    }

    Result<> write(const QByteArray &data) override
    {
        for (QByteArrayView rest = data; !rest.isEmpty();) {
            const ssize_t size = ::write(m_file.get(), rest.data(), rest.size());
            if (size < 0)
                return systemError();
            rest = rest.sliced(size);
        }
        return Done();
    }

    /// Without fsync(), a crash could leave the new name with only part of the data.
    Result<> close() override { return systemOutcome(fsync(m_file.get()) == 0 ? ::close(m_file.release()) : -1); }

private:
    Descriptor m_file;
};

} // namespace

Result<FilePath> LocalFiles::resolve(const FilePath &path)
{
    const FilePath absolute = path.startsWith('/') ? path : childPath(QFile::encodeName(QDir::homePath()), path);
    std::array<char, PATH_MAX> resolved{};
    if (!realpath(absolute.constData(), resolved.data()))
        return systemError();
    return FilePath(resolved.data());
}

Result<> LocalFiles::list(const FilePath &folder, const Visitor &visit)
{
    const std::unique_ptr<DIR, int (*)(DIR *)> stream(opendir(folder.constData()), closedir);
    if (!stream)
        return systemError();
    while (const dirent *next = readdir(stream.get())) {
        const Result<std::optional<FileEntry>> found = find(childPath(folder, next->d_name));
        if (!visit(found && *found ? **found : FileEntry::fromMode(next->d_name, 0, 0, 0)))
            break;
    }
    return Done();
}

Result<std::optional<FileEntry>> LocalFiles::find(const FilePath &path)
{
    struct stat status = {};
    if (stat(path.constData(), &status) == 0)
        return std::optional(FileEntry::fromMode(lastName(path), status.st_mode, status.st_size, status.st_mtime));
    if (errno != ENOENT)
        return systemError();
    return std::optional<FileEntry>();
}

Result<std::unique_ptr<OpenFile>> LocalFiles::open(const FilePath &path)
{
    return LocalFile::adopt(::open(path.constData(), O_RDONLY | O_CLOEXEC));
}

Result<std::unique_ptr<OpenFile>> LocalFiles::create(const FilePath &path, unsigned permissions)
{
    return LocalFile::adopt(::open(path.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions));
}

Result<> LocalFiles::rename(const FilePath &from, const FilePath &to)
{
    return systemOutcome(::rename(from.constData(), to.constData()));
}

Result<> LocalFiles::remove(const FilePath &path)
{
    return systemOutcome(unlink(path.constData()));
}

} // namespace gpudesk
