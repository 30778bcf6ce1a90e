#include "core/remote/SshKeys.h"

#include <QDataStream>
#include <QFile>

namespace gpudesk {
namespace {

QByteArray base64Of(const KeyHandle &key)
{
    char *text = nullptr;
    ssh_pki_export_pubkey_base64(key.get(), &text);
    QByteArray base64(text);
    ssh_string_free_char(text);
    return base64;
}

} // namespace

KeyHandle loadPrivateKey(const QString &path, const QString &passphrase)
{
    const auto neverPrompt = [](const char *, char *, size_t, int, int, void *) { return SSH_ERROR; };
    ssh_key key = nullptr;
    ssh_pki_import_privkey_file(QFile::encodeName(path).constData(),
                                passphrase.isEmpty() ? nullptr : qUtf8Printable(passphrase), neverPrompt, nullptr,
                                &key);
    return {key, ssh_key_free};
}

KeyHandle loadPublicKey(const QString &path)
{
    ssh_key key = nullptr;
    ssh_pki_import_pubkey_file(QFile::encodeName(path).constData(), &key);
    return {key, ssh_key_free};
}

QByteArray wireFormOf(const KeyHandle &key)
{
    return QByteArray::fromBase64(base64Of(key));
}

bool standsForKey(const QByteArray &candidate, const QByteArray &publicKey)
{
    // Both start with the name of their type. After a nonce, a certificate has the key's other fields as they are.
    QDataStream stream(publicKey);
    QByteArray type;
    stream >> type;
    const QByteArray fields = stream.device()->readAll();
    return !fields.isEmpty() && candidate.contains(fields);
}

KeyHandle publicKeyOf(const QString &identityFile)
{
    KeyHandle beside = loadPublicKey(identityFile + ".pub");
    return beside ? std::move(beside) : loadPublicKey(identityFile);
}

HostKey offeredKey(ssh_session session)
{
    ssh_key key = nullptr;
    ssh_get_server_publickey(session, &key);
    const KeyHandle owner(key, ssh_key_free);
    return {ssh_key_type_to_char(ssh_key_type(key)), base64Of(owner)};
}

} // namespace gpudesk
