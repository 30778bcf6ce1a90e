#pragma once

#include "core/base/Worker.h"
#include "core/files/FileCopy.h"
#include "core/remote/LabShells.h"

namespace gpudesk {

class SftpFiles;

struct FolderListing
{
    /// More than anybody scrolls through, and what a table shows without a pause.
    static constexpr qsizetype mostEntries = 10'000;

    FilePath path;
    QList<FileEntry> entries; ///< Folders first, then by name.
    bool isCutShort = false;
};

/// Browses one host, and copies files between it and this computer, which it may also be. Jobs run in order, off the
/// main thread. The first one connects, as does the first after a loss.
class HostFiles : public QObject
{
    Q_OBJECT

public:
    enum class Direction { Upload, Download };

    HostFiles(LabShells &shells, LabHost host);
    /// Cancels. It waits a moment for an unfinished file to be removed.
    ~HostFiles() override;

    /// A relative path, or one that starts with ~, is in the user's home.
    Reply<FolderListing> list(const FilePath &folder);
    /// As FileCopy. `folder` is on the other side from `file`.
    Reply<> copy(Direction direction, const FilePath &file, const FilePath &folder, IfExists ifExists);
    /// Ends all the jobs that have been asked for so far.
    void cancel();

signals:
    /// Comes from the worker's thread.
    void progressed(qint64 doneBytes, qint64 totalBytes);

private:
    template <typename T>
    Reply<T> withFileSystem(std::function<Result<T>(FileSystem &, const std::stop_token &)> job);
    Result<> connectIfNeeded(const SshRoute &route, const std::stop_token &stop);

    LabShells &m_shells;
    LabHost m_host;
    std::stop_source m_stop;
    std::unique_ptr<SftpFiles> m_sftp; ///< The worker's.
    Worker m_worker;
};

} // namespace gpudesk
