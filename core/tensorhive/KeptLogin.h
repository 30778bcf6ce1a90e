#pragma once

#include "core/remote/Keyring.h"

namespace gpudesk::hive {

/// What gets a person into the server without a question.
struct Login
{
    QString name;
    QByteArray refreshToken{}; ///< The server honours it for a day, unless it is set up otherwise.
    QString password{};
    bool keepsPassword = false; ///< In the keyring. Otherwise it is only in memory.
};

/// The login to one server between runs: its secrets in the keyring, and its name in a file as well.
class KeptLogin : public QObject
{
public:
    KeptLogin(const QString &folder, const QString &address);

    /// What the paths of all files about this server start with.
    QString stem() const { return m_stem; }
    /// That of the last login, also where there is no keyring. Empty before the first.
    QString name() const;
    bool hasSecrets() const { return m_keyring.hasEntry(); }

    /// Without secrets if none are kept.
    Reply<Login> load();
    Reply<> save(const Login &login);
    Reply<> forget();

private:
    QString m_stem;
    Keyring m_keyring{m_stem + ".keyring"};
    bool m_isNewer = false;
};

} // namespace gpudesk::hive
