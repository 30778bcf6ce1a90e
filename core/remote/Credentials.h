#pragma once

#include "core/base/Reply.h"
#include "core/remote/Keyring.h"
#include "core/remote/Secrets.h"

#include <QHash>

#include <chrono>

namespace gpudesk {

/// Something that a login needs from the user. Its texts may come from a host.
struct SecretQuestion
{
    enum class Kind {
        Password,
        Passphrase,
        Challenge, ///< Such as a second factor. Its answer is sent once and not kept.
    };

    Kind kind;
    QString title;       ///< Who is asking.
    QString explanation; ///< May be empty, or have several lines.
    QString prompt;
    bool showsAnswer = false;
};

struct SecretAnswer
{
    QString text;
    bool remember = false;
};

/// Puts one question to the user. An error means that they gave no answer.
using Prompter = std::function<Reply<SecretAnswer>(const SecretQuestion &)>;

/// When somebody asked for a connection. What the user says after that, they say about that connection too.
using AttemptTime = std::chrono::steady_clock::time_point;

struct SecretRequest
{
    SecretUse use;
    SecretQuestion question;
    AttemptTime attempt;
    bool mayAsk = true;
};

struct ObtainedSecret
{
    QString text;
    bool wasAskedFor = false;
};

/**
 * Where logins get their secrets: from memory, the keyring or the user, in that order.
 *
 * Once the user has declined a question or mistyped a password, no connection that was already under way asks for that
 * secret. Logins reach this object through a CredentialsLine, one at a time.
 */
class Credentials : public QObject
{
    Q_OBJECT

public:
    explicit Credentials(const QString &keyringNameFile) : m_keyring(keyringNameFile) {}

    /// Without one, nothing prompts.
    void setPrompter(Prompter prompter) { m_prompter = std::move(prompter); }
    bool canPrompt() const { return bool(m_prompter); }

    bool hasRemembered() const { return m_keyring.hasEntry(); }
    /// Drops every secret, from memory and from the keyring. Open connections stay.
    Reply<> forget();

    /// An error says why there is none.
    Reply<ObtainedSecret> obtain(const SecretRequest &request);
    /// The reply comes when the keyring is up to date.
    Reply<> noteVerdict(const SecretRequest &request, const ObtainedSecret &secret, bool accepted);

signals:
    /// Comes at most once.
    void keyringFailed(const QString &message);
    /// Hosts that were left without a secret may do better now.
    void typedSecretAccepted();
    void rememberedChanged();

private:
    Reply<> loadOnce();
    Reply<> save();
    void giveUpKeyring(const Error &error);
    Reply<ObtainedSecret> ask(const SecretRequest &request);
    void stopAskingFor(const SecretRequest &request);

    Prompter m_prompter;
    Secrets m_secrets;
    QHash<QString, AttemptTime> m_stoppedAsking;
    Keyring m_keyring;
    std::optional<QByteArray> m_stored; ///< What the keyring holds, once it has been asked.
    bool m_keyringWorks = true;
};

} // namespace gpudesk
