#pragma once

#include "core/remote/KeyLogin.h"
#include "core/remote/PromptedLogin.h"

namespace gpudesk {

/// Logs in to a host whose key is trusted: tries the methods that it offers until it is content or they are used up.
class SshLogin
{
public:
    SshLogin(LoginAttempt &attempt, bool isJumpHost)
        : m_attempt(attempt), m_keys(attempt), m_prompts(attempt, isJumpHost)
    {}

    /// Blocks.
    Result<> run();
    /// The host wanted a secret, and has refused none.
    bool lackedSecret() const { return m_attempt.lackedSecret() && !m_prompts.hasRefusal(); }

private:
    std::optional<QString> nextMethod() const;
    int tryMethod(const QString &method);
    Error refusal(int status) const;
    QString advice(int status) const;
    QString unhonouredFeatures() const;

    LoginAttempt &m_attempt;
    KeyLogin m_keys;
    PromptedLogin m_prompts;
    QStringList m_methodsLeft = m_attempt.settings().loginMethods;
};

} // namespace gpudesk
