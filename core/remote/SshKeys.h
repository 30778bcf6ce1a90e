#pragma once

#include "core/remote/KnownHosts.h"

#include <libssh/libssh.h>

#include <memory>

namespace gpudesk {

using KeyHandle = std::unique_ptr<ssh_key_struct, decltype(&ssh_key_free)>;

/// Null if the key is missing, encrypted or of a kind that libssh cannot read.
KeyHandle loadPrivateKey(const QString &path);

/// The public half of an IdentityFile, in SSH's wire form, or empty. It needs no passphrase.
QByteArray publicKeyOf(const QString &identityFile);

/// Legal once the keys have been exchanged.
HostKey offeredKey(ssh_session session);

} // namespace gpudesk
