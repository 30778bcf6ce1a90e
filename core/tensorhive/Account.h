#pragma once

#include "core/remote/Credentials.h"
#include "core/tensorhive/Connection.h"
#include "core/tensorhive/KeptLogin.h"

namespace gpudesk::hive {

/// Who the server takes the caller for.
struct Identity
{
    QString name;
    int id = 0;
    bool isAdmin = false;
};

/**
 * A person's standing with the server, and requests in their name.
 *
 * An access token lasts a minute. When the server turns it down, another comes from the refresh token, or else from the
 * password, or else from asking the user; the request is then sent again.
 */
class Account : public QObject
{
    Q_OBJECT

public:
    enum class State { Untried, LoggedIn, LoggedOut };

    /// `usualName` is the guess at the person's name before their first login.
    Account(const Lab &lab, const QString &folder, QString usualName);

    Connection &connection() { return m_connection; }
    KeptLogin &kept() { return m_kept; }
    State state() const { return m_state; }
    QString name() const;

    /// Without one, nothing prompts. It is asked once at most.
    void setPrompter(Prompter prompter) { m_prompter = std::move(prompter); }
    SecretQuestion passwordQuestion(const QString &name) const;

    /// The value says why the login lasts only as long as this object. It is empty where the keyring has taken it.
    Reply<QString> logIn(const QString &name, const SecretAnswer &password);
    /// The value says why the server has not withdrawn the login, which is gone from here all the same, or is empty.
    Reply<QString> logOut();

    Reply<Identity> identity();
    Reply<Answer> call(const Request &request);
    /// The body of a successful answer, which is an array or an object.
    Reply<QJsonValue> get(const QString &path);

signals:
    void stateChanged();
    /// After logIn() and logOut().
    void userChanged();
    /// Trouble with the keyring that has stopped nothing.
    void noticed(const QString &message);

private:
    Reply<> recall();
    Reply<QByteArray> accessToken();
    Reply<> refresh();
    Reply<> logInAgain();
    Reply<QString> present(const Login &login);
    Error loginRequired();
    void setState(State state);

    Connection m_connection;
    KeptLogin m_kept;
    QString m_usualName;
    Prompter m_prompter;
    State m_state = State::Untried;
    Login m_login;
    QByteArray m_accessToken;
    std::optional<Reply<>> m_recalled;
    std::optional<Reply<>> m_renewal; ///< Requests that are turned down together share one.
};

} // namespace gpudesk::hive
