#pragma once

#include "core/base/Time.h"
#include "core/lab/MailSettings.h"

namespace gpudesk {

/// A letter with its address. Its subject and body may hold anything.
struct Message
{
    QString id; ///< The same at every attempt, so that a mailbox can tell a repeat. Letters, digits and hyphens.
    Instant written;
    QString address;
    QString subject;
    QString body;

    static QString newId();

    /// As RFC 5322 and MIME have it: short lines of ASCII that end with CR LF. `address` must pass isMailAddress().
    QByteArray encode(const MailSettings &settings) const;
};

} // namespace gpudesk
