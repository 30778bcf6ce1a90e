#pragma once

#include "core/base/Result.h"
#include "core/lab/MailSettings.h"

namespace gpudesk {

/// From `password_file`, or else the systemd credential smtp-password. Empty where there is no login.
/// A file that others can read is refused.
Result<QByteArray> readSmtpPassword(const MailSettings &settings);

} // namespace gpudesk
