#include "core/remote/KeyLogin.h"

#include "core/base/Files.h"
#include "core/remote/AgentRelay.h"

namespace gpudesk {
namespace {

constexpr int passphraseTries = 3; // As ssh.

bool isOnSecurityKey(const KeyHandle &key)
{
    return key && QByteArray(ssh_key_type_to_char(ssh_key_type(key.get()))).startsWith("sk-");
}

/// An IdentityFile may also be a public key, which only picks one of the agent's.
bool holdsPrivateKey(const QString &path)
{
    const Result<QByteArray> contents = readFile(path, 1);
    return contents && contents->contains("PRIVATE KEY-----");
}

} // namespace

int KeyLogin::offerNext()
{
    if (!m_offers)
        planOffers();
    int status = SSH_AUTH_DENIED;
    while (status == SSH_AUTH_DENIED && !m_offers->isEmpty() && !m_attempt.hasExpired())
        status = m_offers->takeFirst()();
    return status;
}

void KeyLogin::planOffers()
{
    QList<std::function<int()>> open;
    QList<std::function<int()>> locked;
    for (const QString &path : m_attempt.settings().identityFiles) {
        if (!holdsPrivateKey(path))
            continue;
        if (isOnSecurityKey(publicKeyOf(path))) {
            m_attempt.remark(
                Tr::tr("The key %1 is on a security key, which libssh can use only through an agent.").arg(path));
            continue;
        }
        auto &offers = loadPrivateKey(path) ? open : locked;
        for (const QString &certificate : certificatesFor(path) + QStringList{QString()})
            offers << [this, path, certificate] { return offerFile(path, certificate); };
    }
    if (!m_attempt.settings().agentSocket.isEmpty())
        open << [this] { return offerAgentKeys(); };
    m_offers = open + locked;
}

QStringList KeyLogin::certificatesFor(const QString &path) const
{
    const QByteArray key = wireFormOf(publicKeyOf(path));
    QStringList files = m_attempt.settings().certificateFiles;
    files.removeIf([&](const QString &file) { return !standsForKey(wireFormOf(loadPublicKey(file)), key); });
    if (const QString beside = path + "-cert.pub"; loadPublicKey(beside) && !files.contains(beside))
        files << beside;
    return files;
}

int KeyLogin::offerFile(const QString &path, const QString &certificateFile)
{
    ssh_session session = m_attempt.session();
    const KeyHandle shown = certificateFile.isEmpty() ? publicKeyOf(path) : loadPublicKey(certificateFile);
    if (shown && m_offeredKeys.contains(wireFormOf(shown)))
        return SSH_AUTH_DENIED;
    m_offeredKeys << wireFormOf(shown);
    m_attempt.noteTried(certificateFile.isEmpty() ? path : certificateFile);

    KeyHandle key = loadPrivateKey(path);
    if (!key && shown) {
        const int interest =
            m_attempt.complete([&] { return ssh_userauth_try_publickey(session, nullptr, shown.get()); });
        if (interest != SSH_AUTH_SUCCESS)
            return interest;
    }
    if (!key)
        key = unlock(path);
    if (!key)
        return SSH_AUTH_DENIED;
    if (!certificateFile.isEmpty())
        ssh_pki_copy_cert_to_privkey(shown.get(), key.get());
    return m_attempt.complete([&] { return ssh_userauth_publickey(session, nullptr, key.get()); });
}

int KeyLogin::offerAgentKeys()
{
    const QString socket = m_attempt.settings().agentSocket;
    QByteArrayList chosen;
    int status = SSH_AUTH_DENIED;
    {
        const auto choose = [&](const QByteArrayList &held) { return chosen = chooseAgentKeys(held); };
        AgentRelay agent(socket, choose, m_attempt.handshake());
        ssh_set_agent_socket(m_attempt.session(), agent.releaseSocket());
        status = m_attempt.complete([this] { return ssh_userauth_agent(m_attempt.session(), nullptr); });
        if (agent.hasTimedOut()) {
            m_attempt.remark(Tr::tr("Your SSH agent (%1) does not answer.").arg(socket));
            return SSH_AUTH_ERROR;
        }
    }
    m_offeredKeys << chosen;
    if (!chosen.isEmpty())
        m_attempt.noteTried(Tr::tr("the agent's keys"));
    return status;
}

/// Those that the configuration names, then the others unless IdentitiesOnly; none that was offered already.
QByteArrayList KeyLogin::chooseAgentKeys(QByteArrayList held) const
{
    held.removeIf([this](const QByteArray &key) { return m_offeredKeys.contains(key); });
    auto others = held.begin();
    for (const QString &path : m_attempt.settings().identityFiles) {
        const QByteArray named = wireFormOf(publicKeyOf(path));
        others =
            std::stable_partition(others, held.end(), [&](const QByteArray &key) { return standsForKey(key, named); });
    }
    return m_attempt.settings().identitiesOnly ? QByteArrayList(held.begin(), others) : held;
}

KeyHandle KeyLogin::unlock(const QString &path)
{
    const SecretUse use{path, path};
    SecretQuestion question{
        SecretQuestion::Kind::Passphrase, Tr::tr("Unlock the key %1").arg(path), {}, Tr::tr("Passphrase:")};
    for (int typed = 0; typed < passphraseTries;) {
        const std::optional<ObtainedSecret> passphrase = m_attempt.obtain(use, question);
        if (!passphrase)
            return {nullptr, ssh_key_free};
        KeyHandle key = loadPrivateKey(path, passphrase->text);
        m_attempt.noteVerdict(use, question, *passphrase, key != nullptr);
        if (key)
            return key;
        typed += passphrase->wasAskedFor ? 1 : 0;
        question.explanation = Tr::tr("That passphrase does not open it.");
    }
    m_attempt.remark(Tr::tr("The passphrase for %1 was wrong.").arg(path));
    return {nullptr, ssh_key_free};
}

} // namespace gpudesk
