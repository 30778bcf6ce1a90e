#include "core/mail/SmtpPassword.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

Result<QByteArray> passwordIn(const QString &path, QFile::Permissions forbidden)
{
    if (QFileInfo(path).permissions().testAnyFlags(forbidden))
        return Error::badFile(Tr::tr("Others can read or change the password in %1. Run: chmod 600 %1").arg(path));
    const Result<QByteArray> contents = readFile(path, 1);
    if (!contents)
        return contents.error();
    // Editors add a line end, and some a byte order mark, which this decoding drops. Blanks may be meant.
    QString password = QString::fromUtf8(*contents);
    while (password.endsWith('\n') || password.endsWith('\r'))
        password.chop(1);
    if (password.isEmpty() || password.contains('\n') || password.contains(QChar::Null))
        return Error::badFile(Tr::tr("%1 must hold the mail password alone, as one line of UTF-8.").arg(path));
    return password.toUtf8();
}

} // namespace

Result<QByteArray> readSmtpPassword(const MailSettings &settings)
{
    constexpr QFile::Permissions ofOthers = QFile::ReadOther | QFile::WriteOther;
    if (settings.login.isEmpty())
        return QByteArray();
    if (!settings.passwordFile.isEmpty())
        return passwordIn(settings.passwordFile, ofOthers | QFile::ReadGroup | QFile::WriteGroup);

    const QString folder = qEnvironmentVariable("CREDENTIALS_DIRECTORY");
    const QString credential = folder + "/smtp-password";
    if (folder.isEmpty() || QFileInfo(credential).size() == 0) {
        QString problem = Tr::tr(R"(The mail login %1 has no password. Give the server the systemd credential )"
                                 R"(smtp-password, or name a file in "password_file".)")
                              .arg(settings.login);
        if (folder.isEmpty()) { // As for `check`, however well the service is set up.
            problem += ' '
                       + Tr::tr("To use the running service's credential from outside it, set %1.")
                             .arg("CREDENTIALS_DIRECTORY=/run/credentials/gpudesk-server.service");
        }
        return Error::badFile(problem);
    }
    return passwordIn(credential, ofOthers); // systemd lets the service in by an ACL, which shows as group bits.
}

} // namespace gpudesk
