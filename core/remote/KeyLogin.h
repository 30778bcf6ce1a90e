#pragma once

#include "core/remote/LoginAttempt.h"
#include "core/remote/SshKeys.h"

namespace gpudesk {

/**
 * Logging in with keys: first the files that need no passphrase, then the agent, then the encrypted files. A passphrase
 * is asked for only once the host has said that it would take that key.
 */
class KeyLogin
{
public:
    explicit KeyLogin(LoginAttempt &attempt) : m_attempt(attempt) {}

    /// Offers keys until the host takes one. Another call goes on with the rest, for a host that wants two.
    /// Returns one of libssh's SSH_AUTH_ values.
    int offerNext();

private:
    void planOffers();
    QStringList certificatesFor(const QString &path) const;
    int offerFile(const QString &path, const QString &certificateFile);
    int offerAgentKeys();
    QByteArrayList chooseAgentKeys(QByteArrayList held) const;
    KeyHandle unlock(const QString &path);

    LoginAttempt &m_attempt;
    std::optional<QList<std::function<int()>>> m_offers;
    QByteArrayList m_offeredKeys;
};

} // namespace gpudesk
