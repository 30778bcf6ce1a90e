#pragma once

#include "core/base/Time.h"

#include <QList>

#include <functional>
#include <memory>
#include <optional>

namespace gpudesk {

/// A file's name or path as the system has it: bytes, which need not be text in any encoding.
using FilePath = QByteArray;

/// For people, on one line.
QString displayPath(const FilePath &path);
FilePath childPath(const FilePath &folder, const FilePath &name);
FilePath parentPath(const FilePath &path);
FilePath lastName(const FilePath &path);

/// What a name leads to, links followed.
struct FileEntry
{
    enum class Kind { Folder, File, Other };

    FilePath name;
    Kind kind = Kind::Other;
    qint64 sizeBytes = 0;
    Instant modified;
    unsigned permissions = 0;

    static FileEntry fromMode(const FilePath &name, unsigned mode, qint64 sizeBytes, qint64 modifiedSeconds);
};

class OpenFile
{
public:
    virtual ~OpenFile() = default;

    /// Empty at the end.
    virtual Result<QByteArray> read(qsizetype mostBytes) = 0;
    virtual Result<> write(const QByteArray &data) = 0;
    /// Only its success says that all was written.
    virtual Result<> close() = 0;
};

/// The files of one machine. Every call blocks. An error's message is a cause alone, such as "Permission denied".
class FileSystem
{
public:
    /// Called for each entry, until it returns false.
    using Visitor = std::function<bool(const FileEntry &)>;

    virtual ~FileSystem() = default;

    /// Without links or dots. A relative path starts in the user's home.
    virtual Result<FilePath> resolve(const FilePath &path) = 0;
    virtual Result<> list(const FilePath &folder, const Visitor &visit) = 0;
    /// Empty if there is nothing.
    virtual Result<std::optional<FileEntry>> find(const FilePath &path) = 0;

    virtual Result<std::unique_ptr<OpenFile>> open(const FilePath &path) = 0;
    /// Fails if it exists.
    virtual Result<std::unique_ptr<OpenFile>> create(const FilePath &path, unsigned permissions) = 0;
    /// Replaces what is at `to`.
    virtual Result<> rename(const FilePath &from, const FilePath &to) = 0;
    virtual Result<> remove(const FilePath &path) = 0;
};

} // namespace gpudesk
