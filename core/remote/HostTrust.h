#pragma once

#include "core/base/Result.h"
#include "core/remote/KnownHosts.h"

#include <QHash>

#include <optional>

namespace gpudesk {

/// A key that a host offered and that is on no file.
struct UnknownKey
{
    QString machine; ///< As the user knows it: the host, or a jump host on the way to it.
    QString entryName;
    HostKey key;
    QString remark; ///< Why ssh may not have had to ask, or empty.

    /// "gpu1 (10.0.0.7)"
    QString machineAndAddress() const;
    /// The fingerprint, and how to check it.
    QString explanation() const;
    bool operator==(const UnknownKey &other) const { return entryName == other.entryName && key == other.key; }
};

/// How to check a list of keys, with their remarks.
QString adviceOn(const QList<UnknownKey> &keys);

/// The keys that await the user's word, and the file of those that got it. The user's own known_hosts is only read.
class HostTrust
{
public:
    explicit HostTrust(QString path) : m_path(std::move(path)) {}

    QString path() const { return m_path; }

    std::optional<UnknownKey> question(const QString &host) const { return m_questions.value(host); }
    /// The keys in question for `hosts`, in their order. That of a jump host comes once.
    QList<UnknownKey> questions(const QStringList &hosts) const;
    void setQuestion(const QString &host, const std::optional<UnknownKey> &key) { m_questions.insert(host, key); }

    /// Takes the key that the user was shown, as the host may have offered another since.
    Result<> trust(const UnknownKey &shown);

private:
    QString m_path;
    QHash<QString, std::optional<UnknownKey>> m_questions;
};

} // namespace gpudesk
