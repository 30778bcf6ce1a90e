#include "core/tensorhive/Account.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gpudesk::hive {
namespace {

/// A token that is signed with a key which the server has given up gets 422, as a booking that overlaps does.
bool turnsTokenDown(const Answer &answer)
{
    return answer.status == 401 || (answer.status == 422 && answer.words().startsWith("Signature verification"));
}

/// It goes into a header, so nothing but a token's own characters may pass.
QByteArray tokenIn(const Answer &answer, const char *field)
{
    const QByteArray token = answer.body[field].toString().toUtf8();
    const bool isClean = std::ranges::all_of(token, [](char each) { return each > ' ' && each <= '~'; });
    return answer.isSuccess() && isClean ? token : QByteArray();
}

Error refusalOfLogin(const Answer &answer, const QString &name)
{
    if (answer.status == 401)
        return {"login-failed", Tr::tr("TensorHive does not take that password for %1.").arg(printable(name))};
    if (answer.status == 404 && answer.body["msg"].isString()) {
        return {"login-failed",
                Tr::tr("TensorHive has no user \"%1\". Check the name, or sign up.").arg(printable(name))};
    }
    return answer.toError();
}

} // namespace

Account::Account(const Lab &lab, const QString &folder, QString usualName)
    : m_connection(lab), m_kept(folder, lab.tensorHive->address), m_usualName(std::move(usualName))
{}

QString Account::name() const
{
    const QString last = m_login.name.isEmpty() ? m_kept.name() : m_login.name;
    return last.isEmpty() ? m_usualName : last;
}

SecretQuestion Account::passwordQuestion(const QString &name) const
{
    return {SecretQuestion::Kind::Password, Tr::tr("TensorHive at %1").arg(m_connection.address().toString()),
            m_connection.caution(), Tr::tr("TensorHive password of %1:").arg(printable(name))};
}

Reply<QString> Account::logIn(const QString &name, const SecretAnswer &password)
{
    return recall()
        .andThen(this,
                 [=, this](Done) {
                     return present({name, {}, password.text, password.remember});
                 })
        .andThen(this, [this](const QString &problem) -> Result<QString> {
            emit userChanged();
            return problem;
        });
}

Reply<QString> Account::logOut()
{
    const auto withdraw = [this](const QByteArray &token) -> Reply<QString> {
        if (token.isEmpty())
            return QString();
        return m_connection.send({"DELETE", "user/logout/refresh_token"}, token)
            .andAlways(this, [](const Result<Answer> &answer) -> Result<QString> {
                const bool isVoid = answer && (answer->isSuccess() || turnsTokenDown(*answer));
                return isVoid ? QString() : (answer ? answer->toError() : answer.error()).message;
            });
    };
    return recall().andThen(this, [this, withdraw](Done) {
        const QByteArray token = std::exchange(m_login, {}).refreshToken;
        m_accessToken.clear();
        setState(State::LoggedOut);
        emit userChanged();
        const Reply<QString> withdrawn = withdraw(token);
        return m_kept.forget().andThen(this, [withdrawn](Done) { return withdrawn; });
    });
}

Reply<Identity> Account::identity()
{
    return accessToken().andThen(this, [this](const QByteArray &token) -> Result<Identity> {
        const QJsonDocument claims =
            QJsonDocument::fromJson(QByteArray::fromBase64(token.split('.').value(1), QByteArray::Base64UrlEncoding));
        return Identity{m_login.name, claims["identity"].toInt(),
                        claims["user_claims"]["roles"].toArray().contains("admin")};
    });
}

Reply<Answer> Account::call(const Request &request)
{
    const auto send = [this, request](const QByteArray &token) { return m_connection.send(request, token); };
    return accessToken().andThen(this, [this, send](const QByteArray &token) {
        return send(token).andThen(this, [this, send, token](const Answer &answer) -> Reply<Answer> {
            if (!turnsTokenDown(answer))
                return answer;
            if (m_accessToken == token)
                m_accessToken.clear();
            return accessToken().andThen(this, send);
        });
    });
}

Reply<QJsonValue> Account::get(const QString &path)
{
    return call({"GET", path}).andThen(this, [](const Answer &answer) -> Result<QJsonValue> {
        if (answer.isSuccess() && (answer.body.isArray() || answer.body.isObject()))
            return answer.body;
        return answer.toError();
    });
}

Reply<> Account::recall()
{
    if (m_recalled)
        return *m_recalled;
    const Reply<> loaded = m_kept.load().andAlways(this, [this](const Result<Login> &login) -> Result<> {
        if (login)
            m_login = *login;
        else
            emit noticed(Tr::tr("Cannot read your TensorHive login from the keyring: %1.").arg(login.error().message));
        return Done();
    });
    return m_recalled.emplace(loaded);
}

Reply<QByteArray> Account::accessToken()
{
    if (!m_accessToken.isEmpty())
        return m_accessToken;
    if (!m_renewal) {
        m_renewal = recall().andThen(this, [this](Done) { return refresh(); });
        m_renewal->then(this, [this](const Result<> &) { m_renewal.reset(); });
    }
    return m_renewal->andThen(this, [this](Done) -> Result<QByteArray> { return m_accessToken; });
}

Reply<> Account::refresh()
{
    const QByteArray token = m_login.refreshToken;
    if (token.isEmpty())
        return logInAgain();
    return m_connection.send({"GET", "user/refresh"}, token).andThen(this, [=, this](const Answer &answer) -> Reply<> {
        if (token != m_login.refreshToken) // The user has logged in or out meanwhile.
            return refresh();
        if (turnsTokenDown(answer)) {
            m_login.refreshToken.clear();
            return logInAgain();
        }
        m_accessToken = tokenIn(answer, "access_token");
        if (m_accessToken.isEmpty())
            return answer.toError();
        setState(State::LoggedIn);
        return Done();
    });
}

Reply<> Account::logInAgain()
{
    if (m_login.password.isEmpty() && !m_prompter)
        return loginRequired();
    Reply<SecretAnswer> password = SecretAnswer{m_login.password, m_login.keepsPassword};
    if (m_login.password.isEmpty())
        password = std::exchange(m_prompter, {})(passwordQuestion(name()));

    const auto conclude = [this](const Result<QString> &outcome) -> Result<> {
        if (outcome && !outcome->isEmpty())
            emit noticed(*outcome);
        if (outcome)
            return Done();
        if (outcome.error().code == "login-failed") {
            m_login.password.clear(); // It has been changed, and would be tried at every poll.
            setState(State::LoggedOut);
        }
        return outcome.error().code == "cancelled" ? loginRequired() : outcome.error();
    };
    return password
        .andThen(this,
                 [this](const SecretAnswer &answer) {
                     return present({name(), {}, answer.text, answer.remember});
                 })
        .andAlways(this, conclude);
}

Reply<QString> Account::present(const Login &login)
{
    const Request request{"POST", "user/login", {{"username", login.name}, {"password", login.password}}};
    return m_connection.send(request).andThen(this, [this, login](const Answer &answer) -> Reply<QString> {
        if (tokenIn(answer, "access_token").isEmpty())
            return refusalOfLogin(answer, login.name);
        m_login = login;
        m_login.refreshToken = tokenIn(answer, "refresh_token");
        m_accessToken = tokenIn(answer, "access_token");
        setState(State::LoggedIn);

        return m_kept.save(m_login).andAlways(this, [](const Result<> &saved) -> Result<QString> {
            return saved
                       ? QString()
                       : Tr::tr("Your TensorHive login cannot be kept in the keyring: %1.").arg(saved.error().message);
        });
    });
}

Error Account::loginRequired()
{
    setState(State::LoggedOut);
    return {"login-required", Tr::tr("This lab books through TensorHive, and you are not logged in there. Log in from "
                                     "the window, or with gpudesk login.")};
}

void Account::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace gpudesk::hive

#include "moc_Account.cpp"
