#pragma once

#include <QSet>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// What a secret is wanted for.
struct SecretUse
{
    QString owner;   ///< A login name, or the path of a key.
    QString account; ///< The one who checks it: a user at a host with a certain key, or again the key.
    bool isJumpHost = false;
};

/**
 * The passwords and passphrases in memory, and the rules for where each may be tried.
 *
 * One that the user types is shared between the hosts that know them by the same name, for as long as it works. One
 * from the keyring goes only to the accounts that have accepted it, whatever hosts the lab file may name by then.
 */
class Secrets
{
public:
    std::optional<QString> find(const SecretUse &use) const;

    void addTyped(const SecretUse &use, const QString &text, bool remember);
    void noteAccepted(const SecretUse &use, const QString &text);
    void noteRefused(const SecretUse &use, const QString &text);

    /// Those that the user wants remembered and that have been accepted, for the keyring. Empty if there are none.
    QByteArray remembered() const;
    void addRemembered(const QByteArray &stored);

private:
    struct Secret
    {
        bool isOfferedTo(const QString &account) const;

        QString owner;
        QString text;
        bool remember = false;
        bool typed = false;
        QStringList acceptedBy{};
        QSet<QString> refusedBy{};
        bool hostAccepted = false; ///< A jump host's word is not enough: it often has accounts of its own.
    };

    QList<Secret>::iterator entryOf(const SecretUse &use, const QString &text);

    QList<Secret> m_secrets; ///< The newest first.
};

} // namespace gpudesk
