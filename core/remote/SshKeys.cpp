#include "core/remote/SshKeys.h"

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

KeyHandle loadPrivateKey(const QString &path)
{
    const auto neverPrompt = [](const char *, char *, size_t, int, int, void *) { return SSH_ERROR; };
    ssh_key key = nullptr;
    ssh_pki_import_privkey_file(QFile::encodeName(path).constData(), nullptr, neverPrompt, nullptr, &key);
    return {key, ssh_key_free};
}

QByteArray publicKeyOf(const QString &identityFile)
{
    // The file itself may be a public key, or a private one in OpenSSH's format, which has its public half in clear.
    for (const QString &path : {identityFile + ".pub", identityFile}) {
        ssh_key key = nullptr;
        if (ssh_pki_import_pubkey_file(QFile::encodeName(path).constData(), &key) == SSH_OK)
            return QByteArray::fromBase64(base64Of({key, ssh_key_free}));
    }
    return {};
}

HostKey offeredKey(ssh_session session)
{
    ssh_key key = nullptr;
    ssh_get_server_publickey(session, &key);
    const KeyHandle owner(key, ssh_key_free);
    return {ssh_key_type_to_char(ssh_key_type(key)), base64Of(owner)};
}

} // namespace gpudesk
