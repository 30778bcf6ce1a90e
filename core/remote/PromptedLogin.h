#pragma once

#include "core/remote/LoginAttempt.h"

namespace gpudesk {

/// Logging in with what the user knows. Both ways return one of libssh's SSH_AUTH_ values.
class PromptedLogin
{
public:
    PromptedLogin(LoginAttempt &attempt, bool isJumpHost);

    int sendPassword();
    /// Keyboard-interactive. Only a first, plain prompt for the password is answered from memory.
    int converse();

    /// The host has refused what the user typed for it, or they have nothing to give. Neither way may be used again.
    bool isSpent() const { return m_isSpent; }
    bool hasSentAnything() const { return m_hasSentAnything; }
    bool hasRefusal() const { return m_hasRefusal; }

private:
    int untilTyped(const std::function<int()> &way);
    bool answerRound();
    std::optional<QString> obtainPassword(const QString &instruction, const QString &prompt);
    std::optional<QString> obtainResponse(const QString &instruction, const QString &prompt, bool showsAnswer);
    void passVerdict(int status);
    QString title() const;

    LoginAttempt &m_attempt;
    SecretUse m_use;
    std::optional<ObtainedSecret> m_password; ///< Sent, and awaiting the verdict.
    QString m_hostSaid;                       ///< In rounds without prompts.
    bool m_sentResponse = false;
    bool m_hasSentAnything = false;
    bool m_passwordAccepted = false;
    bool m_hasRefusal = false;
    bool m_isSpent = false;
};

/// Whether a prompt of keyboard-interactive asks for the account's lasting password, and not for a code or a new one.
bool isPasswordPrompt(const QString &prompt);

} // namespace gpudesk
