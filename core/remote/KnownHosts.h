#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QStringList>

namespace gpudesk {

/// A host's public key, as a line of known_hosts spells it.
struct HostKey
{
    QByteArray type;
    QByteArray base64;

    /// "SHA256:…", as ssh prints it.
    QString fingerprint() const;
    QString typeAndFingerprint() const { return QString::fromLatin1(type) + ' ' + fingerprint(); }
    bool operator==(const HostKey &) const = default;
};

/// What is on file about one host's keys. libssh's own reader accepts revoked keys and takes only one file.
class KnownHosts
{
public:
    enum class Verdict { Trusted, Unknown, Changed, Revoked };

    /// The name under which OpenSSH files a host: "gpu1", or "[gpu1]:2222".
    static QString entryName(const QString &host, int port);

    explicit KnownHosts(const QString &entryName) : m_entryName(entryName.toLower()) {}

    /// A file that is missing or may not be read holds no keys, as for ssh. One over the limit is an error, or a
    /// changed key would pass for a new one.
    Result<> read(const QString &path);
    /// Reads a RevokedHostKeys file. As for ssh, one that cannot be read is an error.
    Result<> readRevoked(const QString &path);
    /// From here on only `key` is trusted, whatever has been read.
    void pin(const HostKey &key, const QString &origin);

    Verdict judge(const HostKey &offered) const;
    QByteArrayList knownTypes() const;
    /// Where the trusted keys stand, as "file:line".
    QString origins() const { return m_origins.join(", "); }

    /// Where a @cert-authority line for the host stands, or empty. libssh cannot check a host's certificate.
    QString authorityOrigin() const { return m_authorityOrigin; }

private:
    bool matches(const QByteArray &hostPatterns) const;

    QString m_entryName;
    QList<HostKey> m_trusted;
    QList<HostKey> m_revoked;
    QStringList m_origins;
    QString m_authorityOrigin;
};

} // namespace gpudesk
