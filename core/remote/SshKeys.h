#pragma once

#include "core/remote/KnownHosts.h"

#include <libssh/libssh.h>

#include <memory>

namespace gpudesk {

using KeyHandle = std::unique_ptr<ssh_key_struct, decltype(&ssh_key_free)>;

/// Null if the key is missing, of a kind that libssh cannot read, or encrypted with another passphrase.
KeyHandle loadPrivateKey(const QString &path, const QString &passphrase = {});
/// From a file of a public key or a certificate, or a private key in OpenSSH's format. Null if there is none.
KeyHandle loadPublicKey(const QString &path);
/// A key or a certificate in SSH's wire form.
QByteArray wireFormOf(const KeyHandle &key);
/// Whether `candidate` is `publicKey` or a certificate for it. Both are in wire form.
bool standsForKey(const QByteArray &candidate, const QByteArray &publicKey);

/// The public half of an IdentityFile, or null. It needs no passphrase.
KeyHandle publicKeyOf(const QString &identityFile);

/// Legal once the keys have been exchanged.
HostKey offeredKey(ssh_session session);

} // namespace gpudesk
