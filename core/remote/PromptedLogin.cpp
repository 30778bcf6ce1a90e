#include "core/remote/PromptedLogin.h"

#include "core/base/Text.h"
#include "core/remote/AccountDenial.h"
#include "core/remote/SshKeys.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Changing an expired password after a second factor takes six rounds. A host that goes on is broken.
constexpr int mostRounds = 16;
/// Room for a menu of second factors.
constexpr qsizetype longestHostText = 2000;

QString hostText(const char *text)
{
    QStringList lines;
    for (const QString &line : QString::fromUtf8(text).left(longestHostText).split('\n'))
        lines << printable(line);
    return lines.join('\n').trimmed();
}

QString joinLines(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join('\n');
}

} // namespace

bool isPasswordPrompt(const QString &prompt)
{
    static const QRegularExpression pattern(R"(^(\S+'s |LDAP |Kerberos |UNIX )?password( for \S+)? ?:?\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(prompt).hasMatch();
}

PromptedLogin::PromptedLogin(LoginAttempt &attempt, bool isJumpHost) : m_attempt(attempt)
{
    const SshSettings &settings = attempt.settings();
    const QString account =
        QString("%1@%2 %3").arg(settings.user, settings.keyEntryName(), offeredKey(attempt.session()).fingerprint());
    m_use = {settings.user, account, isJumpHost};
}

int PromptedLogin::sendPassword()
{
    return untilTyped([this]() -> int {
        const std::optional<QString> password = m_passwordAccepted ? obtainResponse({}, Tr::tr("Password:"), false)
                                                                   : obtainPassword({}, Tr::tr("Password:"));
        if (!password)
            return SSH_AUTH_DENIED;
        return m_attempt.complete(
            [&] { return ssh_userauth_password(m_attempt.session(), nullptr, qUtf8Printable(*password)); });
    });
}

int PromptedLogin::converse()
{
    return untilTyped([this] {
        const auto proceed = [this] { return ssh_userauth_kbdint(m_attempt.session(), nullptr, nullptr); };
        int status = m_attempt.complete(proceed);
        for (int round = 0; status == SSH_AUTH_INFO && round < mostRounds && answerRound(); ++round)
            status = m_attempt.complete(proceed);
        return status;
    });
}

/// A password from memory that is refused does not end the login: the user has yet to be asked for this host's.
int PromptedLogin::untilTyped(const std::function<int()> &way)
{
    while (true) {
        m_sentResponse = false;
        const int status = way();
        if (const QString denial = accountDenialIn(m_hostSaid); !denial.isEmpty())
            m_attempt.remark(denial);
        if (status != SSH_AUTH_SUCCESS && !m_attempt.accountDenial().isEmpty()) { // The secrets were not at fault.
            m_password.reset();
            m_hasSentAnything = m_isSpent = true;
            return status;
        }
        const bool wasFromMemory = m_password && !m_password->wasAskedFor;
        const bool hasSent = m_password || m_sentResponse;
        const bool wasRefused = hasSent && status == SSH_AUTH_DENIED;
        m_hasSentAnything = m_hasSentAnything || hasSent;
        m_hasRefusal = m_hasRefusal || wasRefused;
        passVerdict(status);
        if (wasRefused && wasFromMemory)
            continue;
        if (wasRefused && !m_hostSaid.isEmpty())
            m_attempt.remark(Tr::tr("It said: %1").arg(m_hostSaid.simplified()));
        m_isSpent = m_isSpent || wasRefused || status == SSH_AUTH_INFO;
        return status;
    }
}

/// A round may have no prompts, and must be answered all the same. Its text is shown with the next question.
bool PromptedLogin::answerRound()
{
    ssh_session session = m_attempt.session();
    m_hostSaid = joinLines({m_hostSaid, hostText(ssh_userauth_kbdint_getname(session)),
                            hostText(ssh_userauth_kbdint_getinstruction(session))});
    for (int i = 0; i < ssh_userauth_kbdint_getnprompts(session); ++i) {
        char echo = 0;
        const QString prompt = hostText(ssh_userauth_kbdint_getprompt(session, i, &echo));
        const QString instruction = std::exchange(m_hostSaid, {});
        // sshd puts what PAM had to say in front of the prompt. A second "Password:" is how RADIUS asks for a code.
        const bool wantsPassword =
            echo == 0 && isPasswordPrompt(prompt.section('\n', -1)) && !m_password && !m_passwordAccepted;
        const std::optional<QString> answer =
            wantsPassword ? obtainPassword(instruction, prompt) : obtainResponse(instruction, prompt, echo != 0);
        if (!answer)
            return false;
        ssh_userauth_kbdint_setanswer(session, i, qUtf8Printable(*answer));
    }
    return true;
}

std::optional<QString> PromptedLogin::obtainPassword(const QString &instruction, const QString &prompt)
{
    const QString situation = m_hasRefusal ? Tr::tr("It has refused the password that you gave before.")
                                           : Tr::tr("It will also be tried on the lab's other hosts.");
    m_password =
        m_attempt.obtain(m_use, {SecretQuestion::Kind::Password, title(), joinLines({situation, instruction}), prompt});
    m_isSpent = !m_password;
    if (!m_password)
        return std::nullopt;
    m_attempt.noteTried(Tr::tr("a password"));
    return m_password->text;
}

std::optional<QString> PromptedLogin::obtainResponse(const QString &instruction, const QString &prompt,
                                                     bool showsAnswer)
{
    const std::optional<ObtainedSecret> response =
        m_attempt.obtain(m_use, {SecretQuestion::Kind::Challenge, title(), instruction, prompt, showsAnswer});
    m_isSpent = !response;
    if (!response)
        return std::nullopt;
    m_sentResponse = true;
    m_attempt.noteTried(Tr::tr("your answer to \"%1\"").arg(prompt.section('\n', -1)));
    return response->text;
}

/// A host does not say whether the password or the code was wrong, so the password has to take the blame.
void PromptedLogin::passVerdict(int status)
{
    const std::optional<ObtainedSecret> password = std::exchange(m_password, std::nullopt);
    if (!password || m_attempt.hasExpired())
        return;
    m_passwordAccepted = status == SSH_AUTH_SUCCESS || status == SSH_AUTH_PARTIAL;
    const bool wasRefused = status == SSH_AUTH_DENIED || m_attempt.transport().lastError().contains("DISCONNECT");
    // Where the talk broke off, a new password is not passed on to other hosts, and one that has worked is not lost.
    if (m_passwordAccepted || wasRefused || password->wasAskedFor)
        m_attempt.noteVerdict(m_use, {SecretQuestion::Kind::Password, {}, {}, {}}, *password, m_passwordAccepted);
}

QString PromptedLogin::title() const
{
    return Tr::tr("Log in to %1 as %2").arg(m_attempt.settings().alias, m_attempt.settings().user);
}

} // namespace gpudesk
