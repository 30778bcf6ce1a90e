#pragma once

#include "core/base/Result.h"

#include <QFile>

#include <memory>

/// For stored files that several programs use at once, on one computer or, over NFS, on several.
namespace gpudesk {

/// The turn to read, change and write a file. It is the kernel's lock, so it holds no pid that another computer could
/// misjudge, and it ends with a program that dies. Open the file after taking it: only that renews NFS's cache.
class FileLock
{
public:
    /// Waits for its turn on `path`, for some seconds. It makes the folder, and leaves a hidden, empty file there.
    static Result<FileLock> take(const QString &path);

private:
    explicit FileLock(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}

    std::unique_ptr<QFile> m_file;
};

/// Whether a machine's name for itself is this computer's.
bool isThisComputersName(const QString &machine);

/// The host `local` is another machine on each computer, so it is stored as "local@des01". Other names stay as they
/// are.
QString hostAsStored(const QString &host);
/// The reverse. Another computer's `local` keeps its long name, which no host of a lab can have.
QString hostAsShown(const QString &stored);
bool isAnotherComputersLocal(const QString &shown);

} // namespace gpudesk
