#include "core/protocol/UnixSocket.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <grp.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <cerrno>

namespace gpudesk {
namespace {

Result<sockaddr_un> socketAddressOf(const QString &path)
{
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    const QByteArray name = QFile::encodeName(path);
    if (name.size() >= qsizetype(sizeof address.sun_path)) {
        return Error::badArguments(Tr::tr("The socket's path %1 is over the system's limit of %2 bytes.")
                                       .arg(path, QString::number(sizeof address.sun_path - 1)));
    }
    std::ranges::copy(name, address.sun_path);
    return address;
}

Descriptor newUnixSocket(int flags = 0)
{
    return Descriptor(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0));
}

/// 0, or errno. It waits only while somebody floods the server's queue, where it would otherwise never find a place.
int dial(const Descriptor &socket, const sockaddr_un &address)
{
    const timeval patience{1, 0};
    setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return connect(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 ? 0 : errno;
}

/// Many systems give each user a group of their own, and let it write to whatever they make.
bool hasPrivateGroup(const QFileInfo &folder)
{
    std::array<char, 4096> buffer{}; // A group that needs more has members.
    group entry{};
    group *found = nullptr;
    getgrgid_r(folder.groupId(), &entry, buffer.data(), buffer.size(), &found);
    return found && !found->gr_mem[0] && folder.owner() == QString::fromLocal8Bit(found->gr_name);
}

/// The first of `folder` and its parents in which others could replace what leads to the socket.
std::optional<QString> openFolderAbove(const QString &folder)
{
    for (QString path = folder; path.startsWith('/') && path != '/'; path = QFileInfo(path).path()) {
        struct stat status = {};
        if (stat(QFile::encodeName(path).constData(), &status) != 0)
            continue;
        // In a parent, the sticky bit protects our folder. It does not keep the socket's own name free.
        const bool isOpen = path == folder ? (status.st_mode & S_IWOTH)
                                                 || ((status.st_mode & S_IWGRP) && !hasPrivateGroup(QFileInfo(path)))
                                           : (status.st_mode & S_IWOTH) && !(status.st_mode & S_ISVTX);
        if (isOpen)
            return path;
    }
    return std::nullopt;
}

Result<> removeStaleSocket(const QString &path, const sockaddr_un &address)
{
    struct stat status = {};
    if (lstat(address.sun_path, &status) != 0)
        return Done();
    if (!S_ISSOCK(status.st_mode))
        return Error::badArguments(Tr::tr("%1 exists and is not a socket. Choose another --socket.").arg(path));
    const int outcome = dial(newUnixSocket(), address);
    if (outcome == 0 || outcome == EAGAIN)
        return Error{"already-running", Tr::tr("Another server is listening on %1.").arg(path)};
    if (outcome == ECONNREFUSED)
        unlink(address.sun_path);
    return Done();
}

} // namespace

Result<> checkSocketFolder(const QString &path)
{
    const QFileInfo socket(path);
    for (const QString &folder : {socket.absolutePath(), QFileInfo(socket.canonicalFilePath()).path()}) {
        if (const std::optional<QString> open = openFolderAbove(folder)) {
            return Error{"unsafe-socket", Tr::tr("Others can write to %1, so anybody could pose as the server at %2. "
                                                 "Keep the socket in a folder that only its owner can write to.")
                                              .arg(*open, path)};
        }
    }
    return Done();
}

Result<Descriptor> connectToSocket(const QString &path)
{
    const Result<sockaddr_un> address = socketAddressOf(path);
    if (!address)
        return address.error();
    if (const Result<> safe = checkSocketFolder(path); !safe)
        return safe.error();
    Descriptor socket = newUnixSocket();
    const int outcome = dial(socket, *address);
    if (outcome == 0)
        return socket;
    if (outcome == ENOENT || outcome == ECONNREFUSED) {
        return Error{"not-running",
                     Tr::tr("gpudesk-server is not running: nothing listens on %1. Ask an administrator to start it.")
                         .arg(path)};
    }
    return Error{"cannot-connect", Tr::tr("Cannot connect to %1: %2.").arg(path, qt_error_string(outcome))};
}

Result<Descriptor> listenOnSocket(const QString &path)
{
    const Result<sockaddr_un> address = socketAddressOf(path);
    if (!address)
        return address.error();
    const auto restoreMask = qScopeGuard([mask = umask(S_IWGRP | S_IWOTH)] { umask(mask); });
    for (const Result<> &step : {makeFolderFor(path), removeStaleSocket(path, *address)}) {
        if (!step)
            return step.error();
    }
    Descriptor socket = newUnixSocket(SOCK_NONBLOCK);
    if (bind(socket.get(), reinterpret_cast<const sockaddr *>(&*address), sizeof *address) == 0
        && chmod(address->sun_path, DEFFILEMODE) == 0 && listen(socket.get(), SOMAXCONN) == 0) {
        return socket;
    }
    const QString cause = qt_error_string(errno);
    return Error{"cannot-listen", Tr::tr("Cannot listen on %1: %2.").arg(path, cause)};
}

} // namespace gpudesk
