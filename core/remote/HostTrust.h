#pragma once

#include "core/base/Result.h"
#include "core/remote/KnownHosts.h"

#include <QHash>

#include <optional>

namespace gpudesk {

/// A key that a host offered and that is on no file.
struct UnknownKey
{
    QString entryName;
    HostKey key;

    /// The fingerprint, and how to check it.
    QString explanation() const;
};

/// The keys that await the user's word, and the file of those that got it. The user's own known_hosts is only read.
class HostTrust
{
public:
    explicit HostTrust(QString path) : m_path(std::move(path)) {}

    QString path() const { return m_path; }

    std::optional<UnknownKey> question(const QString &host) const { return m_questions.value(host); }
    void setQuestion(const QString &host, const std::optional<UnknownKey> &key) { m_questions.insert(host, key); }

    /// Takes the key that the user was shown, as the host may have offered another since.
    Result<> trust(const UnknownKey &shown);

private:
    QString m_path;
    QHash<QString, std::optional<UnknownKey>> m_questions;
};

} // namespace gpudesk
