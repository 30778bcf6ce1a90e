#include "core/remote/LoginAttempt.h"

#include "core/remote/AccountDenial.h"

namespace gpudesk {
namespace {

QString describeNeed(const SecretUse &use, const SecretQuestion &question)
{
    switch (question.kind) {
    case SecretQuestion::Kind::Password:
        return Tr::tr("It wants a password.");
    case SecretQuestion::Kind::Passphrase:
        return Tr::tr("The key %1 needs its passphrase, or ssh-add.").arg(use.owner);
    case SecretQuestion::Kind::Challenge:
        break;
    }
    return Tr::tr("It wants an answer to \"%1\".").arg(question.prompt.section('\n', -1));
}

} // namespace

std::optional<ObtainedSecret> LoginAttempt::obtain(const SecretUse &use, const SecretQuestion &question)
{
    Result<ObtainedSecret> secret = ObtainedSecret();
    m_handshake.offTheClock([&] {
        if (!m_turn)
            m_turn.emplace(m_line, m_handshake.stopToken());
        if (!m_transport.hasHungUp()) // Nobody is to type a code for nothing.
            secret = m_turn->obtain(requestFor(use, question));
    });
    if (!secret) {
        m_lackedSecret = true;
        remark(describeNeed(use, question) + ' ' + secret.error().message);
        return std::nullopt;
    }
    m_hasExpired = m_transport.hasHungUp();
    return m_hasExpired ? std::nullopt : std::optional(*secret);
}

void LoginAttempt::noteVerdict(const SecretUse &use, const SecretQuestion &question, const ObtainedSecret &secret,
                               bool accepted)
{
    m_handshake.offTheClock([&] { m_turn->noteVerdict(requestFor(use, question), secret, accepted); });
}

QString LoginAttempt::accountDenial() const
{
    const std::unique_ptr<char, decltype(&ssh_string_free_char)> banner(ssh_get_issue_banner(session()),
                                                                        ssh_string_free_char);
    return accountDenialIn(QString::fromUtf8(banner.get()) + '\n' + m_remarks.join('\n'));
}

void LoginAttempt::noteTried(const QString &what)
{
    if (!m_tried.contains(what))
        m_tried << what;
}

void LoginAttempt::remark(const QString &sentence)
{
    if (!m_remarks.contains(sentence))
        m_remarks << sentence;
}

SecretRequest LoginAttempt::requestFor(const SecretUse &use, const SecretQuestion &question) const
{
    return {use, question, m_time, !settings().batchMode};
}

} // namespace gpudesk
