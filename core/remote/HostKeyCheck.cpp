#include "core/remote/HostKeyCheck.h"

#include "core/base/Tr.h"

namespace gpudesk {

HostKeyCheck::HostKeyCheck(const SshSettings &settings, const QString &trustedKeysFile)
    : m_settings(settings), m_known(settings.keyEntryName())
{
    for (const QString &path : settings.knownHostsFiles + QStringList{trustedKeysFile}) {
        if (m_filesRead)
            m_filesRead = m_known.read(path);
    }
    if (m_filesRead && !settings.revokedKeysFile.isEmpty())
        m_filesRead = m_known.readRevoked(settings.revokedKeysFile);
    if (const QByteArrayList pinned = settings.pinnedKey.toLatin1().split(' '); pinned.size() == 2)
        m_known.pin({pinned[0], pinned[1]}, Tr::tr("host_key in the lab file"));
}

std::optional<ConnectionFailure> HostKeyCheck::objectionTo(const HostKey &key) const
{
    if (!m_filesRead)
        return ConnectionFailure{ConnectionStep::Key, m_filesRead.error()};

    const QString endpoint = m_settings.endpoint();
    const QString shown = key.typeAndFingerprint();
    ConnectionFailure failure{ConnectionStep::Key, {"untrusted", {}}};
    QString &message = failure.error.message;
    switch (m_known.judge(key)) {
    case KnownHosts::Verdict::Trusted:
        return std::nullopt;
    case KnownHosts::Verdict::Unknown:
        failure.unknownKey = UnknownKey{m_settings.alias, m_settings.keyEntryName(), key, unhonouredFeatures()};
        message = Tr::tr("The key of %1 is not known yet: %2. Confirm it in the window or in a terminal, or set "
                         "host_key in the lab file. %3")
                      .arg(endpoint, shown, failure.unknownKey->remark)
                      .trimmed();
        break;
    case KnownHosts::Verdict::Changed:
        message = Tr::tr("The key of %1 has changed to %2, so somebody may be posing as the host. If its administrator "
                         "confirms the new key, remove the old one (%3).")
                      .arg(endpoint, shown, m_known.origins());
        break;
    case KnownHosts::Verdict::Revoked:
        message = Tr::tr("The key of %1 has been revoked: %2. Tell its administrator.").arg(endpoint, shown);
        break;
    }
    return failure;
}

QString HostKeyCheck::unhonouredFeatures() const
{
    QStringList features = m_settings.unhonoured.key;
    if (!m_known.authorityOrigin().isEmpty())
        features << QString("@cert-authority (%1)").arg(m_known.authorityOrigin());
    return describeUnhonoured(features);
}

} // namespace gpudesk
