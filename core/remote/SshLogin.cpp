#include "core/remote/SshLogin.h"

namespace gpudesk {
namespace {

/// Each partial success allows another go. No site asks for more factors than this.
constexpr int mostFactors = 5;

int methodFlag(const QString &method)
{
    if (method == "publickey")
        return SSH_AUTH_METHOD_PUBLICKEY;
    return method == "password" ? SSH_AUTH_METHOD_PASSWORD : SSH_AUTH_METHOD_INTERACTIVE;
}

} // namespace

Result<> SshLogin::run()
{
    const SshTransport &transport = m_attempt.transport();
    int status = m_attempt.complete([this] { return ssh_userauth_none(m_attempt.session(), nullptr); });
    if (status != SSH_AUTH_SUCCESS && transport.isClosed())
        return transport.lostError();

    for (int factors = 0; (status == SSH_AUTH_DENIED || status == SSH_AUTH_PARTIAL) && factors < mostFactors;) {
        const std::optional<QString> method = nextMethod();
        if (!method || m_attempt.hasExpired())
            break;
        status = tryMethod(*method);
        if (status == SSH_AUTH_PARTIAL)
            ++factors;
        else
            m_methodsLeft.removeAll(*method);
    }

    if (status == SSH_AUTH_SUCCESS)
        return Done();
    // With anything but login-failed the poller would come back, and send a secret that may be wrong once more.
    if (status == SSH_AUTH_AGAIN && !transport.isClosed() && !m_prompts.hasSentAnything())
        return m_attempt.handshake().timeoutError(m_attempt.settings().endpoint());
    return refusal(status);
}

std::optional<QString> SshLogin::nextMethod() const
{
    const int offered = ssh_userauth_list(m_attempt.session(), nullptr);
    for (const QString &method : m_methodsLeft) {
        if ((offered & methodFlag(method)) != 0 && (method == "publickey" || !m_prompts.isSpent()))
            return method;
    }
    return std::nullopt;
}

int SshLogin::tryMethod(const QString &method)
{
    if (method == "publickey")
        return m_keys.offerNext();
    return method == "password" ? m_prompts.sendPassword() : m_prompts.converse();
}

Error SshLogin::refusal(int status) const
{
    const SshSettings &settings = m_attempt.settings();
    if (const QString denial = m_attempt.accountDenial(); !denial.isEmpty())
        return {"login-failed",
                Tr::tr("%1 lets in only those who have a job on it. It said: %2").arg(settings.endpoint(), denial)};
    const QStringList tried = m_attempt.tried();
    QStringList sentences{tried.isEmpty() ? Tr::tr("Cannot log in to %1 as %2.").arg(settings.endpoint(), settings.user)
                                          : Tr::tr("%1 refused the login as %2 (tried: %3).")
                                                .arg(settings.endpoint(), settings.user, tried.join(", "))};
    sentences << m_attempt.remarks() << advice(status) << unhonouredFeatures();
    sentences.removeAll(QString());
    return {"login-failed", sentences.join(' ').simplified()};
}

QString SshLogin::advice(int status) const
{
    const SshTransport &transport = m_attempt.transport();
    if (m_attempt.hasExpired())
        return Tr::tr("It hung up while waiting for your answer.");
    if (transport.isClosed() && !m_prompts.hasSentAnything())
        return Tr::tr("It hung up, as servers do after too many keys. Name the right one with IdentityFile, and set "
                      "IdentitiesOnly.");
    if (!m_attempt.remarks().isEmpty())
        return {};
    if (status == SSH_AUTH_ERROR || transport.isClosed())
        return transport.lastError();
    if (status == SSH_AUTH_AGAIN)
        return Tr::tr("It gave no verdict in time.");
    if (m_prompts.hasRefusal())
        return Tr::tr("Check the login name and what you typed. It is not sent again.");
    if (status != SSH_AUTH_PARTIAL
        && (ssh_userauth_list(m_attempt.session(), nullptr) & SSH_AUTH_METHOD_PUBLICKEY) != 0)
        return Tr::tr("Install your key there with ssh-copy-id.");
    return Tr::tr("It wants a way of logging in that your SSH configuration turns off, or that gpudesk lacks.");
}

QString SshLogin::unhonouredFeatures() const
{
    // Debian turns GSSAPI on for everybody, so it matters only where the host offers it.
    QStringList features = m_attempt.settings().unhonoured.login;
    if ((ssh_userauth_list(m_attempt.session(), nullptr) & SSH_AUTH_METHOD_GSSAPI_MIC) == 0)
        features.removeAll("GSSAPIAuthentication");
    return describeUnhonoured(features);
}

} // namespace gpudesk
