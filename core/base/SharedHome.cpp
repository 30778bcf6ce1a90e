#include "core/base/SharedHome.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <thread>

namespace gpudesk {
namespace {

/// A turn takes milliseconds, so this is enough for a roomful of computers.
constexpr std::chrono::seconds lockPatience(20);

/// Without its domain, which comes and goes with the network.
QString localNameOn(const QString &machine)
{
    return "local@" + machine.section('.', 0, 0).toLower();
}

/// It is read once, since it may change under a running program.
const QString &storedLocalName()
{
    static const QString name = [] {
        std::array<char, HOST_NAME_MAX + 1> machine{};
        gethostname(machine.data(), HOST_NAME_MAX);
        return localNameOn(QString::fromLocal8Bit(machine.data()));
    }();
    return name;
}

/// Where a file system has no locks, going without is all that is left.
bool isLockedElsewhere(const QFile &file)
{
    struct flock whole = {};
    whole.l_type = F_WRLCK;
    return fcntl(file.handle(), F_OFD_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
}

} // namespace

Result<FileLock> FileLock::take(const QString &path)
{
    if (const Result<> folder = makeFolderFor(path); !folder)
        return folder.error();
    // The file itself will not do, as writeFile() puts another in its place.
    const QFileInfo guarded(path);
    auto file = std::make_unique<QFile>(guarded.absolutePath() + "/." + guarded.fileName() + ".lock");
    if (!file->open(QIODevice::ReadWrite))
        return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, file->errorString())};

    for (const QDeadlineTimer deadline(lockPatience); isLockedElsewhere(*file);) {
        if (deadline.hasExpired())
            return Error{"cannot-write", Tr::tr("Another gpudesk keeps %1 locked. Close it, and try again.").arg(path)};
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return FileLock(std::move(file));
}

bool isThisComputersName(const QString &machine)
{
    return localNameOn(machine) == storedLocalName();
}

QString hostAsStored(const QString &host)
{
    return host == u"local" ? storedLocalName() : host;
}

QString hostAsShown(const QString &stored)
{
    return stored == storedLocalName() ? QStringLiteral("local") : stored;
}

bool isAnotherComputersLocal(const QString &shown)
{
    return shown.startsWith(u"local@");
}

} // namespace gpudesk
