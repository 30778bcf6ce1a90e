#pragma once

#include "core/remote/ConnectionReport.h"

namespace gpudesk {

/// Decides whether to trust the key that one machine offers. StrictHostKeyChecking has no say in it.
class HostKeyCheck
{
public:
    /// Blocks, to read the files.
    HostKeyCheck(const SshSettings &settings, const QString &trustedKeysFile);

    QByteArrayList knownTypes() const { return m_known.knownTypes(); }
    /// Empty if the key is trusted.
    std::optional<ConnectionFailure> objectionTo(const HostKey &key) const;

private:
    QString unhonouredFeatures() const;

    const SshSettings &m_settings;
    KnownHosts m_known;
    Result<> m_filesRead = Done();
};

} // namespace gpudesk
