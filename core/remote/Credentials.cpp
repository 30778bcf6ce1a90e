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
    const Promise<> promise;
    m_keyring.write({}).then(this, [this, promise](const Result<> &removed) {
        emit rememberedChanged();
        promise.resolve(
            removed ? removed
                    : Error{"keyring", Tr::tr("The keyring cannot be used (%1), so it may still hold your secrets.")
                                           .arg(removed.error().message)});
    });
    return promise.reply();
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
    const Promise<> promise;
    m_keyring.read().then(this, [this, promise](const Result<QByteArray> &stored) {
        if (stored)
            m_secrets.addRemembered(m_stored.emplace(*stored));
        else
            giveUpKeyring(stored.error());
        promise.resolve(Done());
    });
    return promise.reply();
}

Reply<> Credentials::save()
{
    const QByteArray wanted = m_secrets.remembered();
    if (!m_keyringWorks || std::exchange(m_stored, wanted) == wanted)
        return Done();
    const Promise<> promise;
    m_keyring.write(wanted).then(this, [this, promise](const Result<> &written) {
        if (written)
            emit rememberedChanged();
        else
            giveUpKeyring(written.error());
        promise.resolve(Done());
    });
    return promise.reply();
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

    const Promise<ObtainedSecret> promise;
    m_prompter(request.question).then(this, [this, request, promise](const Result<SecretAnswer> &answer) {
        if (!answer) {
            stopAskingFor(request);
            return promise.resolve(noSecret(Tr::tr("You gave none.")));
        }
        if (request.question.kind != SecretQuestion::Kind::Challenge)
            m_secrets.addTyped(request.use, answer->text, answer->remember);
        promise.resolve(ObtainedSecret{answer->text, true});
    });
    return promise.reply();
}

void Credentials::stopAskingFor(const SecretRequest &request)
{
    m_stoppedAsking.insert(subjectOf(request), AttemptTime::clock::now());
}

} // namespace gpudesk

#include "moc_Credentials.cpp"
