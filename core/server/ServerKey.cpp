#include "core/server/ServerKey.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/remote/SshKeys.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QTemporaryFile>

#include <unistd.h>

namespace gpudesk {
namespace {

QByteArray newPrivateKey()
{
    ssh_key made = nullptr;
    ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made);
    const KeyHandle key(made, ssh_key_free);
    char *text = nullptr;
    if (!key || ssh_pki_export_privkey_base64(key.get(), nullptr, nullptr, nullptr, &text) != SSH_OK)
        return {};
    QByteArray contents(text);
    ssh_string_free_char(text);
    return contents;
}

/// Nobody else can read it at any moment. Where the server and its check both make one, the first stays.
Result<> makeServerKey(const QString &path)
{
    const QByteArray contents = newPrivateKey();
    if (contents.isEmpty())
        return Error{"no-key", Tr::tr("libssh cannot make an Ed25519 key. Put one into %1 with ssh-keygen.").arg(path)};
    QTemporaryFile file(path);
    if (file.open() && file.write(contents) == contents.size() && file.flush() && fsync(file.handle()) == 0
        && file.rename(path))
        file.setAutoRemove(false);
    if (!QFileInfo::exists(path))
        return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return Done();
}

} // namespace

Result<ServerKey> ServerKey::in(const QString &dataFolder)
{
    const QString keyPath = dataFolder + "/id_ed25519";
    if (const Result<> made = QFileInfo::exists(keyPath) ? Done() : makeServerKey(keyPath); !made)
        return made.error();
    QFile::setPermissions(keyPath, QFile::ReadOwner | QFile::WriteOwner);
    const KeyHandle handle = loadPrivateKey(keyPath);
    if (!handle) {
        return Error::badFile(Tr::tr("%1 cannot be read as an SSH key without a passphrase. Remove it to get a new "
                                     "one, which the hosts must then be given.")
                                  .arg(keyPath));
    }
    const ServerKey key{keyPath, {ssh_key_type_to_char(ssh_key_type(handle.get())), wireFormOf(handle).toBase64()}};
    const QByteArray line = key.publicKey.type + ' ' + key.publicKey.base64 + " gpudesk-server\n";
    const Result<QByteArray> earlier = readFile(keyPath + ".pub", 1);
    const Result<> written = earlier && *earlier == line ? Done() : writeFile(keyPath + ".pub", line);
    return written ? Result<ServerKey>(key) : written.error();
}

QString ServerKey::authorizedLine(bool mayForward) const
{
    return QString("%1 %2 %3 gpudesk-server@%4")
        .arg(mayForward ? "restrict,port-forwarding" : "restrict", publicKey.type, publicKey.base64,
             QSysInfo::machineHostName());
}

} // namespace gpudesk
