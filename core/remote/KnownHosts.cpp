#include "core/remote/KnownHosts.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QMessageAuthenticationCode>

#include <fnmatch.h>

namespace gpudesk {
namespace {

constexpr int knownHostsLimitMib = 32;

bool matchesWildcard(const QByteArray &name, const QByteArray &pattern)
{
    // Only * and ? are special here: brackets hold the port.
    return fnmatch(pattern.toLower().replace('[', "\\[").constData(), name.constData(), 0) == 0;
}

} // namespace

QString HostKey::fingerprint() const
{
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromBase64(base64), QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

QString KnownHosts::entryName(const QString &host, int port)
{
    return port == 22 ? host : QString("[%1]:%2").arg(host, QString::number(port));
}

Result<> KnownHosts::read(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, knownHostsLimitMib);
    if (!contents && QFileInfo(path).size() > knownHostsLimitMib << 20)
        return Error{"untrusted", contents.error().message};
    if (!contents)
        return Done();
    int lineNumber = 0;
    for (const QByteArray &line : contents->split('\n')) {
        ++lineNumber;
        QByteArrayList fields = line.simplified().split(' ');
        const QByteArray marker = fields.first().startsWith('@') ? fields.takeFirst() : QByteArray();
        if (fields.size() < 3 || fields[0].startsWith('#') || !matches(fields[0]))
            continue;
        const QString origin = QString("%1:%2").arg(path, QString::number(lineNumber));
        if (marker == "@revoked") {
            m_revoked.append({fields[1], fields[2]});
        } else if (marker == "@cert-authority") {
            m_authorityOrigin = origin;
        } else if (marker.isEmpty()) {
            m_trusted.append({fields[1], fields[2]});
            m_origins << origin;
        }
    }
    return Done();
}

Result<> KnownHosts::readRevoked(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, knownHostsLimitMib);
    if (!contents)
        return Error{"untrusted", Tr::tr("RevokedHostKeys cannot be checked. %1").arg(contents.error().message)};
    if (contents->startsWith("SSHKRL")) {
        return Error{"untrusted",
                     Tr::tr("RevokedHostKeys names a binary revocation list (%1), which gpudesk cannot read. "
                            "It can read a list of public keys.")
                         .arg(path)};
    }
    for (const QByteArray &line : contents->split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        m_revoked.append({fields.value(0), fields.value(1)});
    }
    return Done();
}

void KnownHosts::pin(const HostKey &key, const QString &origin)
{
    m_trusted = {key};
    m_origins = QStringList{origin};
}

KnownHosts::Verdict KnownHosts::judge(const HostKey &offered) const
{
    if (m_revoked.contains(offered))
        return Verdict::Revoked;
    if (m_trusted.contains(offered))
        return Verdict::Trusted;
    // The known types are asked for first, so a key of another type also means that the host is not as it was.
    return m_trusted.isEmpty() ? Verdict::Unknown : Verdict::Changed;
}

QByteArrayList KnownHosts::knownTypes() const
{
    QByteArrayList types;
    for (const HostKey &key : m_trusted)
        types << key.type;
    return types;
}

bool KnownHosts::matches(const QByteArray &hostPatterns) const
{
    const QByteArray name = m_entryName.toUtf8();
    if (hostPatterns.startsWith("|1|")) { // |1|salt|hash
        const QByteArrayList parts = hostPatterns.split('|');
        const QByteArray salt = QByteArray::fromBase64(parts.value(2));
        return QMessageAuthenticationCode::hash(name, salt, QCryptographicHash::Sha1).toBase64() == parts.value(3);
    }
    bool matched = false;
    for (const QByteArray &pattern : hostPatterns.split(',')) {
        if (pattern.startsWith('!') && matchesWildcard(name, pattern.mid(1)))
            return false;
        matched = matched || matchesWildcard(name, pattern);
    }
    return matched;
}

} // namespace gpudesk
