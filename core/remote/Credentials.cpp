#include "core/remote/Credentials.h"

namespace gpudesk {
namespace {

QString subjectOf(const SecretRequest &request)
{
    return QString::number(static_cast<int>(request.question.kind)) + request.use.owner;
}

Error noSecret(const QString &why)
{
    return {"login-failed", why};
}

} // namespace

Reply<> Credentials::forget()
{
    m_secrets = {};
    m_stored.emplace();
    return m_keyring.write({}).andAlways(this, [this](const Result<> &removed) -> Result<> {
        emit rememberedChanged();
        return removed ? removed
                       : Error{"keyring", Tr::tr("The keyring cannot be used (%1), so it may still hold your secrets.")
                                              .arg(removed.error().message)};
    });
}

Reply<ObtainedSecret> Credentials::obtain(const SecretRequest &request)
{
    if (request.question.kind == SecretQuestion::Kind::Challenge)
        return ask(request);
    return loadOnce().andThen(this, [this, request](Done) -> Reply<ObtainedSecret> {
        const std::optional<QString> known = m_secrets.find(request.use);
        return known ? ObtainedSecret{*known} : ask(request);
    });
}

Reply<> Credentials::noteVerdict(const SecretRequest &request, const ObtainedSecret &secret, bool accepted)
{
    if (accepted)
        m_secrets.noteAccepted(request.use, secret.text);
    else
        m_secrets.noteRefused(request.use, secret.text);

    if (secret.wasAskedFor && accepted)
        emit typedSecretAccepted();
    // A wrong passphrase counts against nobody's account, so it may be asked for again.
    if (secret.wasAskedFor && !accepted && request.question.kind == SecretQuestion::Kind::Password)
        stopAskingFor(request);
    return save();
}

Reply<> Credentials::loadOnce()
{
    if (m_stored)
        return Done();
    m_stored.emplace();
    return m_keyring.read().andAlways(this, [this](const Result<QByteArray> &stored) -> Result<> {
        if (stored)
            m_secrets.addRemembered(m_stored.emplace(*stored));
        else
            giveUpKeyring(stored.error());
        return Done();
    });
}

Reply<> Credentials::save()
{
    const QByteArray wanted = m_secrets.remembered();
    if (!m_keyringWorks || std::exchange(m_stored, wanted) == wanted)
        return Done();
    return m_keyring.write(wanted).andAlways(this, [this](const Result<> &written) -> Result<> {
        if (written)
            emit rememberedChanged();
        else
            giveUpKeyring(written.error());
        return Done();
    });
}

void Credentials::giveUpKeyring(const Error &error)
{
    if (std::exchange(m_keyringWorks, false)) {
        emit keyringFailed(Tr::tr("The keyring cannot be used (%1). Passwords are kept in memory until gpudesk ends.")
                               .arg(error.message));
    }
}

Reply<ObtainedSecret> Credentials::ask(const SecretRequest &request)
{
    if (!request.mayAsk)
        return noSecret(Tr::tr("BatchMode in the SSH configuration forbids asking for it."));
    if (!m_prompter)
        return noSecret(Tr::tr("There is no terminal to ask for it in."));
    if (request.attempt <= m_stoppedAsking.value(subjectOf(request), AttemptTime::min()))
        return noSecret(Tr::tr("Nothing was sent, as the one for another host was wrong or not given."));

    return m_prompter(request.question)
        .andAlways(this, [this, request](const Result<SecretAnswer> &answer) -> Result<ObtainedSecret> {
            if (!answer) {
                stopAskingFor(request);
                return noSecret(Tr::tr("You gave none."));
            }
            if (request.question.kind != SecretQuestion::Kind::Challenge)
                m_secrets.addTyped(request.use, answer->text, answer->remember);
            return ObtainedSecret{answer->text, true};
        });
}

void Credentials::stopAskingFor(const SecretRequest &request)
{
    m_stoppedAsking.insert(subjectOf(request), AttemptTime::clock::now());
}

} // namespace gpudesk

#include "moc_Credentials.cpp"
