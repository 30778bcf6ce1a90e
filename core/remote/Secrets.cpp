#include "core/remote/Secrets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpudesk {
namespace {

/// A password that works elsewhere survives a host or two on which the user has no account. Three refusals are where
/// pam_faillock locks an account.
constexpr qsizetype mostRefusalsOfAProvenSecret = 2;

} // namespace

bool Secrets::Secret::isOfferedTo(const QString &account) const
{
    return typed && !refusedBy.contains(account)
           && refusedBy.size() <= (hostAccepted ? mostRefusalsOfAProvenSecret : 0);
}

std::optional<QString> Secrets::find(const SecretUse &use) const
{
    for (const Secret &secret : m_secrets) {
        if (secret.owner == use.owner && secret.acceptedBy.contains(use.account))
            return secret.text;
    }
    for (const Secret &secret : m_secrets) {
        if (secret.owner == use.owner && secret.isOfferedTo(use.account))
            return secret.text;
    }
    return std::nullopt;
}

void Secrets::addTyped(const SecretUse &use, const QString &text, bool remember)
{
    Secret secret{use.owner, text};
    if (const auto known = entryOf(use, text); known != m_secrets.end()) {
        secret = *known;
        m_secrets.erase(known);
    }
    secret.typed = true;
    secret.remember = secret.remember || remember;
    secret.refusedBy.clear();
    m_secrets.prepend(secret);
}

void Secrets::noteAccepted(const SecretUse &use, const QString &text)
{
    const auto secret = entryOf(use, text);
    if (secret == m_secrets.end())
        return;
    if (!secret->acceptedBy.contains(use.account))
        secret->acceptedBy << use.account;
    secret->hostAccepted = secret->hostAccepted || !use.isJumpHost;
}

void Secrets::noteRefused(const SecretUse &use, const QString &text)
{
    const auto secret = entryOf(use, text);
    if (secret == m_secrets.end())
        return;
    // Either it never was right, or it has been changed, and then most likely for all hosts at once.
    if (secret->acceptedBy.isEmpty() || secret->acceptedBy.contains(use.account))
        m_secrets.erase(secret);
    else
        secret->refusedBy << use.account;
}

QByteArray Secrets::remembered() const
{
    QJsonArray entries;
    for (const Secret &secret : m_secrets) {
        if (secret.remember && !secret.acceptedBy.isEmpty()) {
            entries << QJsonObject{{"owner", secret.owner},
                                   {"secret", secret.text},
                                   {"accounts", QJsonArray::fromStringList(secret.acceptedBy)}};
        }
    }
    return entries.isEmpty() ? QByteArray() : QJsonDocument(entries).toJson(QJsonDocument::Compact);
}

void Secrets::addRemembered(const QByteArray &stored)
{
    const QJsonArray entries = QJsonDocument::fromJson(stored).array();
    for (const QJsonValue entry : entries) {
        m_secrets << Secret{.owner = entry["owner"].toString(),
                            .text = entry["secret"].toString(),
                            .remember = true,
                            .acceptedBy = entry["accounts"].toVariant().toStringList()};
    }
}

QList<Secrets::Secret>::iterator Secrets::entryOf(const SecretUse &use, const QString &text)
{
    return std::ranges::find_if(m_secrets,
                                [&](const Secret &secret) { return secret.owner == use.owner && secret.text == text; });
}

} // namespace gpudesk
