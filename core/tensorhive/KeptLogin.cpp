#include "core/tensorhive/KeptLogin.h"

#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpudesk::hive {
namespace {

constexpr int keptLoginFormat = 1;

Error newerLogin()
{
    return {"keyring", Tr::tr("its entry is from a newer gpudesk")};
}

} // namespace

/// The files are named after the address, so that no lab file gets another server's secrets.
KeptLogin::KeptLogin(const QString &folder, const QString &address)
    : m_stem(folder + '/' + QCryptographicHash::hash(address.toUtf8(), QCryptographicHash::Sha256).toHex())
{}

QString KeptLogin::name() const
{
    const Result<QByteArray> name = readFile(m_stem + ".name", 1);
    return name ? QString::fromUtf8(*name) : QString();
}

Reply<Login> KeptLogin::load()
{
    return m_keyring.read().andThen(this, [this](const QByteArray &contents) -> Result<Login> {
        const QJsonObject entry = QJsonDocument::fromJson(contents).object();
        m_isNewer = entry["version"].toInt() > keptLoginFormat;
        if (m_isNewer)
            return newerLogin();
        return Login{entry["name"].toString(), entry["refresh_token"].toString().toUtf8(), entry["password"].toString(),
                     entry.contains("password")};
    });
}

Reply<> KeptLogin::save(const Login &login)
{
    if (m_isNewer)
        return newerLogin();
    const Result<> folder = makeFolderFor(m_stem);
    if (const Result<> named = folder ? writeFile(m_stem + ".name", login.name.toUtf8()) : folder; !named)
        return named;
    QJsonObject entry{
        {"version", keptLoginFormat}, {"name", login.name}, {"refresh_token", QString::fromUtf8(login.refreshToken)}};
    if (login.keepsPassword)
        entry["password"] = login.password;
    return m_keyring.write(QJsonDocument(entry).toJson(QJsonDocument::Compact));
}

Reply<> KeptLogin::forget()
{
    m_isNewer = false;
    return m_keyring.write({}).andAlways(this, [](const Result<> &removed) -> Result<> {
        const QString sentence = Tr::tr("Your TensorHive login cannot be removed from the keyring: %1.");
        return removed ? removed : Error{removed.error().code, sentence.arg(removed.error().message)};
    });
}

} // namespace gpudesk::hive
