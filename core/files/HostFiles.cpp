#include "core/files/HostFiles.h"

#include "core/files/LocalFiles.h"
#include "core/files/SftpFiles.h"

#include <QCollator>

namespace gpudesk {
namespace {

/// Smooth to the eye, where a signal for each piece would flood the event loop.
constexpr std::chrono::milliseconds progressInterval = 50ms;

void sortForPeople(QList<FileEntry> &entries)
{
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::sort(entries, [&](const FileEntry &a, const FileEntry &b) {
        const bool aIsFolder = a.kind == FileEntry::Kind::Folder;
        if (aIsFolder != (b.kind == FileEntry::Kind::Folder))
            return aIsFolder;
        return collator(QString::fromUtf8(a.name), QString::fromUtf8(b.name));
    });
}

Result<FolderListing> listFolder(const FilePath &folder, FileSystem &files, const std::stop_token &stop)
{
    const auto failure = [&](const Error &cause) {
        return Error{cause.code, Tr::tr("Cannot open the folder %1: %2.").arg(displayPath(folder), cause.message)};
    };
    const bool isInHome = folder.isEmpty() || folder == "~" || folder.startsWith("~/");
    const Result<FilePath> path = files.resolve(isInHome ? FilePath('.' + folder.mid(1)) : folder);
    if (!path)
        return failure(path.error());

    FolderListing listing{*path, {}};
    const Result<> listed = files.list(*path, [&](const FileEntry &entry) {
        // A name with a slash could steer a download out of the folder that the user chose.
        if (entry.name == "." || entry.name == ".." || entry.name.contains('/'))
            return true;
        listing.isCutShort = listing.entries.size() == FolderListing::mostEntries || stop.stop_requested();
        if (!listing.isCutShort)
            listing.entries << entry;
        return !listing.isCutShort;
    });
    if (!listed)
        return failure(listed.error());
    sortForPeople(listing.entries);
    return listing;
}

} // namespace

HostFiles::HostFiles(LabShells &shells, LabHost host) : m_shells(shells), m_host(std::move(host)) {}

HostFiles::~HostFiles()
{
    cancel();
}

template <typename T>
Reply<T> HostFiles::withFileSystem(std::function<Result<T>(FileSystem &, const std::stop_token &)> job)
{
    const std::optional<Result<SshRoute>> route =
        m_host.isThisComputer() ? std::nullopt : std::optional(m_shells.routeTo(m_host));
    if (route && !*route)
        return route->error();
    return m_worker.run([this, route, job = std::move(job), stop = m_stop.get_token()]() -> Result<T> {
        const Result<> connected = route && !stop.stop_requested() ? connectIfNeeded(**route, stop) : Done();
        if (stop.stop_requested())
            return Error{"cancelled", Tr::tr("The work was cancelled.")};
        if (!connected)
            return connected.error();
        LocalFiles local;
        return job(route ? static_cast<FileSystem &>(*m_sftp) : local, stop);
    });
}

Reply<FolderListing> HostFiles::list(const FilePath &folder)
{
    return withFileSystem<FolderListing>(std::bind_front(listFolder, folder));
}

Reply<> HostFiles::copy(Direction direction, const FilePath &file, const FilePath &folder, IfExists ifExists)
{
    return withFileSystem<Done>([=, this](FileSystem &host, const std::stop_token &stop) {
        const auto report = [this, next = QDeadlineTimer(0)](qint64 doneBytes, qint64 totalBytes) mutable {
            if (next.hasExpired()) {
                next.setRemainingTime(progressInterval);
                emit progressed(doneBytes, totalBytes);
            }
        };
        LocalFiles local;
        FileSystem &source = direction == Direction::Upload ? local : host;
        FileSystem &destination = direction == Direction::Upload ? host : local;
        return FileCopy{source, file, destination, childPath(folder, lastName(file)), ifExists, report, stop}.run();
    });
}

void HostFiles::cancel()
{
    std::exchange(m_stop, {}).request_stop();
}

Result<> HostFiles::connectIfNeeded(const SshRoute &route, const std::stop_token &stop)
{
    if (m_sftp && m_sftp->isConnected()) {
        m_sftp->setStopToken(stop);
        return Done();
    }
    m_sftp.reset();
    Result<std::unique_ptr<SftpFiles>> connected = SftpFiles::connect(route, stop);
    if (!connected)
        return connected.error();
    m_sftp = std::move(*connected);
    return Done();
}

} // namespace gpudesk

#include "moc_HostFiles.cpp"
