#pragma once

#include "core/files/FileSystem.h"
#include "core/files/Watchdog.h"
#include "core/remote/SshSession.h"

#include <libssh/sftp.h>

namespace gpudesk {

/// A host's files over SFTP. That blocks, so it has a connection of its own. It belongs to one thread.
class SftpFiles final : public FileSystem
{
public:
    /// Unlike the other calls, it fails with whole sentences.
    static Result<std::unique_ptr<SftpFiles>> connect(const SshRoute &route, const std::stop_token &stop);
    ~SftpFiles() override;

    bool isConnected() const;
    /// Once `stop` is requested, a silent host is not waited for.
    void setStopToken(const std::stop_token &stop) { m_watchdog.setStopToken(stop); }

    Result<FilePath> resolve(const FilePath &path) override;
    Result<> list(const FilePath &folder, const Visitor &visit) override;
    Result<std::optional<FileEntry>> find(const FilePath &path) override;
    Result<std::unique_ptr<OpenFile>> open(const FilePath &path) override;
    Result<std::unique_ptr<OpenFile>> create(const FilePath &path, unsigned permissions) override;
    Result<> rename(const FilePath &from, const FilePath &to) override;
    Result<> remove(const FilePath &path) override;

private:
    class File;

    SftpFiles(std::unique_ptr<SshSession> session, Seconds timeout);

    Result<> startSubsystem();
    Result<std::unique_ptr<OpenFile>> openWith(const FilePath &path, int flags, unsigned permissions);
    Result<> renameToFreeName(const FilePath &from, const FilePath &to);
    /// Makes one of libssh's calls under the watchdog.
    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments);
    Result<> outcome(int status) const;
    Error lastError() const;

    std::unique_ptr<SshSession> m_session;
    Watchdog m_watchdog;
    sftp_session m_sftp = nullptr;
};

} // namespace gpudesk
