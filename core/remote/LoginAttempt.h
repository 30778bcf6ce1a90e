#pragma once

#include "core/remote/CredentialsLine.h"
#include "core/remote/SshTransport.h"

namespace gpudesk {

/// What the ways of logging in to one host share: the connection, the line to the user, and notes for the refusal.
class LoginAttempt
{
public:
    LoginAttempt(SshTransport &transport, Handshake &handshake, CredentialsLine &line, AttemptTime time)
        : m_transport(transport), m_handshake(handshake), m_line(line), m_time(time)
    {}

    const SshTransport &transport() const { return m_transport; }
    const SshSettings &settings() const { return m_transport.settings(); }
    ssh_session session() const { return m_transport.handle(); }
    Handshake &handshake() const { return m_handshake; }
    /// Sees one of libssh's ssh_userauth_ calls through.
    int complete(const std::function<int()> &call) const
    {
        return m_transport.complete(call, SSH_AUTH_AGAIN, m_handshake);
    }

    /// Blocks, outside the handshake's deadline. Where there is no secret, that is remarked on.
    std::optional<ObtainedSecret> obtain(const SecretUse &use, const SecretQuestion &question);
    void noteVerdict(const SecretUse &use, const SecretQuestion &question, const ObtainedSecret &secret, bool accepted);
    bool lackedSecret() const { return m_lackedSecret; }
    /// The host hung up while we waited for the user (LoginGraceTime). A new connection can go on from there.
    bool hasExpired() const { return m_hasExpired; }

    /// See accountDenialIn(). sshd sends that as a banner.
    QString accountDenial() const;

    void noteTried(const QString &what);
    QStringList tried() const { return m_tried; }
    /// A sentence for the user, should the login fail.
    void remark(const QString &sentence);
    QStringList remarks() const { return m_remarks; }

private:
    SecretRequest requestFor(const SecretUse &use, const SecretQuestion &question) const;

    SshTransport &m_transport;
    Handshake &m_handshake;
    CredentialsLine &m_line;
    AttemptTime m_time;
    std::optional<CredentialsLine::Turn> m_turn;
    QStringList m_tried;
    QStringList m_remarks;
    bool m_lackedSecret = false;
    bool m_hasExpired = false;
};

} // namespace gpudesk
