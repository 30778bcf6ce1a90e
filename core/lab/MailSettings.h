#pragma once

#include "core/base/Time.h"

#include <QStringList>
#include <QUrl>

namespace gpudesk {

/// `[mail]`: how gpudesk-server sends e-mail, and to whom. Its addresses have passed isMailAddress().
struct MailSettings
{
    static constexpr auto userMark = "{user}";

    QString addressPattern{}; ///< With `userMark` in it. Empty: only those in `[people]` have an address.
    QString sender{};
    QString senderName{};
    QStringList administrators{};

    QString sendmail{}; ///< The program. Empty if mail goes by SMTP.
    QUrl smtp{};        ///< A scheme, a host and a port.
    bool usesTls = true;
    QString caFile{};
    QString login{};
    QString passwordFile{};

    Seconds beforeStart = 30min; ///< Zero: no reminder.
    Seconds beforeEnd = 30min;
};

/// Whether it is a bare name@domain, so plain that no header, SMTP command or sendmail can take it for anything else.
bool isMailAddress(const QString &text);

} // namespace gpudesk
