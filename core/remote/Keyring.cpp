#include "core/remote/Keyring.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Time.h"

#include <QFile>
#include <QTimer>
#include <QUuid>

#include <qt6keychain/keychain.h>

namespace gpudesk {
namespace {

const char *const keyringService = "gpudesk";
/// A locked keyring asks for its own password and waits for ever. This is time enough to type it.
constexpr Seconds keyringPatience = 30s;

Result<QByteArray> outcomeOfJob(QKeychain::Job *job)
{
    const auto *reading = qobject_cast<QKeychain::ReadPasswordJob *>(job);
    if (job->error() == QKeychain::NoError)
        return reading ? reading->textData().toUtf8() : QByteArray();
    const bool looksLocked = job->error() == QKeychain::EntryNotFound;
    return Error{"keyring", looksLocked ? Tr::tr("it is locked, or the entry is gone") : printable(job->errorString())};
}

} // namespace

Reply<QByteArray> Keyring::read()
{
    return hasEntry() ? run(new QKeychain::ReadPasswordJob(keyringService), entryName()) : QByteArray();
}

Reply<> Keyring::write(const QByteArray &contents)
{
    if (contents.isEmpty())
        return remove();
    const QString name = hasEntry() ? entryName() : "logins-" + QUuid::createUuid().toString(QUuid::Id128);
    auto *job = new QKeychain::WritePasswordJob(keyringService);
    job->setTextData(QString::fromUtf8(contents));
    return run(job, name).andThen(this, [this, name](const QByteArray &) {
        const Result<> folder = makeFolderFor(m_nameFile);
        return folder ? writeFile(m_nameFile, name.toUtf8()) : folder;
    });
}

QString Keyring::entryName() const
{
    const Result<QByteArray> name = readFile(m_nameFile, 1);
    return name ? QString::fromUtf8(*name) : QString();
}

/// Deleting from a locked keyring does nothing and claims success. Writing to it fails, so the entry is blanked first.
Reply<> Keyring::remove()
{
    if (!hasEntry())
        return Done();
    return write(" ")
        .andThen(this, [this](Done) { return run(new QKeychain::DeletePasswordJob(keyringService), entryName()); })
        .andThen(this, [this](const QByteArray &) {
            QFile::remove(m_nameFile);
            return Result<>(Done());
        });
}

/// The job deletes itself, and must be left to: libsecret calls back into it however late.
Reply<QByteArray> Keyring::run(QKeychain::Job *job, const QString &name)
{
    const Promise<QByteArray> promise;
    connect(job, &QKeychain::Job::finished, this, [promise, job] { promise.resolve(outcomeOfJob(job)); });
    QTimer::singleShot(keyringPatience, this, [promise] {
        promise.resolve(Error{"keyring", Tr::tr("no answer within %1").arg(formatDuration(keyringPatience))});
    });
    job->setKey(name);
    job->start();
    return promise.reply();
}

} // namespace gpudesk
