#include "core/files/SftpFiles.h"

#include "core/base/Text.h"

#include <libssh/callbacks.h>

#include <fcntl.h>

namespace gpudesk {
namespace {

using Attributes = std::unique_ptr<sftp_attributes_struct, decltype(&sftp_attributes_free)>;

FileEntry entryFrom(const FilePath &name, const Attributes &attributes)
{
    return FileEntry::fromMode(name, attributes->permissions, static_cast<qint64>(attributes->size), attributes->mtime);
}

/// Notices text in front of SFTP's first packet. libssh would take it for a length, and wait for that many bytes.
class BannerTrap
{
public:
    BannerTrap(ssh_channel channel, int socket) : m_channel(channel), m_socket(socket)
    {
        ssh_callbacks_init(&m_callbacks);
        m_callbacks.userdata = this;
        m_callbacks.channel_data_function = [](ssh_session, ssh_channel, void *data, uint32_t size, int isError,
                                               void *self) {
            if (isError == 0)
                static_cast<BannerTrap *>(self)->inspect(QByteArray(static_cast<char *>(data), size));
            return 0; // All of it stays to be read.
        };
        ssh_set_channel_callbacks(m_channel, &m_callbacks);
    }

    ~BannerTrap() { ssh_remove_channel_callbacks(m_channel, &m_callbacks); }
    Q_DISABLE_COPY_MOVE(BannerTrap)

    /// Its start.
    std::optional<QString> banner() const { return m_banner; }

private:
    void inspect(const QByteArray &data)
    {
        constexpr qsizetype longestQuote = 80;
        if (data.isEmpty() || std::exchange(m_hasSeenData, true) || data.front() == '\0')
            return;
        m_banner = printable(QString::fromUtf8(data.left(longestQuote).split('\0').first())).simplified();
        shutdown(m_socket, SHUT_RDWR);
    }

    ssh_channel m_channel;
    int m_socket;
    ssh_channel_callbacks_struct m_callbacks{};
    bool m_hasSeenData = false;
    std::optional<QString> m_banner;
};

} // namespace

template <typename Function, typename... Arguments>
auto SftpFiles::call(Function function, Arguments... arguments)
{
    const auto deadline = m_watchdog.watch();
    return function(arguments...);
}

class SftpFiles::File final : public OpenFile
{
public:
    File(SftpFiles &files, sftp_file file) : m_files(files), m_file(file) {}

    ~File() override
    {
        if (m_file)
            m_files.call(sftp_close, m_file);
    }

    Q_DISABLE_COPY_MOVE(File)

    Result<QByteArray> read(qsizetype mostBytes) override
    {
        QByteArray data(mostBytes, Qt::Uninitialized);
        const ssize_t size = m_files.call(sftp_read, m_file, data.data(), data.size());
        if (size < 0)
            return m_files.lastError();
        data.resize(size);
        return data;
    }

    Result<> write(const QByteArray &data) override
    {
        return m_files.outcome(
            m_files.call(sftp_write, m_file, data.constData(), data.size()) == data.size() ? SSH_OK : SSH_ERROR);
    }

    Result<> close() override { return m_files.outcome(m_files.call(sftp_close, std::exchange(m_file, nullptr))); }

private:
    SftpFiles &m_files;
    sftp_file m_file;
};

Result<std::unique_ptr<SftpFiles>> SftpFiles::connect(const SshRoute &route, const std::stop_token &stop)
{
    auto session = std::make_unique<SshSession>(route, stop);
    if (const ConnectionReport report = session->open(); report.failure)
        return report.failure->error;
    std::unique_ptr<SftpFiles> files(new SftpFiles(std::move(session), route.timeout));
    files->setStopToken(stop);
    if (const Result<> started = files->startSubsystem(); !started)
        return started.error();
    return files;
}

SftpFiles::SftpFiles(std::unique_ptr<SshSession> session, Seconds timeout)
    : m_session(std::move(session)), m_watchdog(m_session->transport().socket(), timeout)
{
    ssh_set_blocking(m_session->transport().handle(), 1);
}

SftpFiles::~SftpFiles()
{
    ssh_set_blocking(m_session->transport().handle(), 0); // Leaving waits for nobody.
    sftp_free(m_sftp);
}

bool SftpFiles::isConnected() const
{
    const SshTransport &transport = m_session->transport();
    return !transport.isClosed() && !transport.hasHungUp() && (!m_sftp || ssh_channel_is_eof(m_sftp->channel) == 0);
}

Result<FilePath> SftpFiles::resolve(const FilePath &path)
{
    const std::unique_ptr<char, decltype(&ssh_string_free_char)> resolved(
        call(sftp_canonicalize_path, m_sftp, path.constData()), ssh_string_free_char);
    return resolved ? Result<FilePath>(resolved.get()) : lastError();
}

Result<> SftpFiles::list(const FilePath &folder, const Visitor &visit)
{
    sftp_dir stream = call(sftp_opendir, m_sftp, folder.constData());
    if (!stream)
        return lastError();
    const auto closeStream = qScopeGuard([&] { call(sftp_closedir, stream); });
    while (const Attributes next{call(sftp_readdir, m_sftp, stream), sftp_attributes_free}) {
        FileEntry entry = entryFrom(next->name, next);
        if (next->type == SSH_FILEXFER_TYPE_SYMLINK) {
            if (const Result<std::optional<FileEntry>> target = find(childPath(folder, entry.name)); target && *target)
                entry = **target;
        }
        if (!visit(entry))
            return Done();
    }
    return outcome(sftp_dir_eof(stream) != 0 ? SSH_OK : SSH_ERROR);
}

Result<std::optional<FileEntry>> SftpFiles::find(const FilePath &path)
{
    if (const Attributes attributes{call(sftp_stat, m_sftp, path.constData()), sftp_attributes_free})
        return std::optional(entryFrom(lastName(path), attributes));
    if (!isConnected() || sftp_get_error(m_sftp) != SSH_FX_NO_SUCH_FILE)
        return lastError();
    return std::optional<FileEntry>();
}

Result<std::unique_ptr<OpenFile>> SftpFiles::open(const FilePath &path)
{
    return openWith(path, O_RDONLY, 0);
}

Result<std::unique_ptr<OpenFile>> SftpFiles::create(const FilePath &path, unsigned permissions)
{
    return openWith(path, O_WRONLY | O_CREAT | O_EXCL, permissions);
}

/// libssh 0.10 has only SFTP's own rename, which replaces nothing. The old file steps aside, and returns if need be.
Result<> SftpFiles::rename(const FilePath &from, const FilePath &to)
{
    const FilePath aside = from + ".replaced";
    Result<> renamed = renameToFreeName(from, to);
    if (renamed || !renameToFreeName(to, aside))
        return renamed;
    renamed = renameToFreeName(from, to);
    if (renamed) {
        std::ignore = remove(aside);
    } else if (!renameToFreeName(aside, to)) {
        return Error{renamed.error().code,
                     Tr::tr("%1. The earlier file is now %2").arg(renamed.error().message, displayPath(aside))};
    }
    return renamed;
}

Result<> SftpFiles::remove(const FilePath &path)
{
    return outcome(call(sftp_unlink, m_sftp, path.constData()));
}

Result<> SftpFiles::startSubsystem()
{
    const SshTransport &transport = m_session->transport();
    const QString host = transport.settings().alias;
    ssh_channel channel = ssh_channel_new(transport.handle()); // The session frees it, unless m_sftp does.
    const BannerTrap trap(channel, transport.socket());
    if (call(ssh_channel_open_session, channel) == SSH_OK && call(ssh_channel_request_sftp, channel) == SSH_OK)
        m_sftp = sftp_new_channel(transport.handle(), channel);
    if (m_sftp && !trap.banner() && call(sftp_init, m_sftp) == SSH_OK)
        return Done();

    if (trap.banner()) {
        return Error{"sftp-banner",
                     Tr::tr("Your login on %1 prints \"%2\" where SFTP should start. Have the start-up file, "
                            "such as ~/.bashrc or ~/.cshrc, print only in interactive shells.")
                         .arg(host, *trap.banner())};
    }
    if (!m_sftp && isConnected())
        return Error{"no-sftp", Tr::tr("%1 does not offer SFTP. Ask its administrator.").arg(host)};
    return Error{"no-sftp", Tr::tr("SFTP did not start on %1: %2.").arg(host, lastError().message)};
}

Result<std::unique_ptr<OpenFile>> SftpFiles::openWith(const FilePath &path, int flags, unsigned permissions)
{
    sftp_file file = call(sftp_open, m_sftp, path.constData(), flags, permissions);
    if (!file)
        return lastError();
    return std::unique_ptr<OpenFile>(std::make_unique<File>(*this, file));
}

Result<> SftpFiles::renameToFreeName(const FilePath &from, const FilePath &to)
{
    return outcome(call(sftp_rename, m_sftp, from.constData(), to.constData()));
}

Result<> SftpFiles::outcome(int status) const
{
    return status == SSH_OK ? Result<>(Done()) : lastError();
}

Error SftpFiles::lastError() const
{
    if (m_watchdog.hasBitten())
        return {"timeout", Tr::tr("the host has stopped answering")};
    if (!isConnected())
        return {"unreachable", Tr::tr("the connection was lost")};
    // This version of SFTP has no words for a full disk.
    if (m_sftp && sftp_get_error(m_sftp) == SSH_FX_FAILURE)
        return {"file-error", Tr::tr("the host gives no reason. Its disk or your quota may be full")};
    return {"file-error", m_session->transport().lastError().remove("SFTP server: ")};
}

} // namespace gpudesk
