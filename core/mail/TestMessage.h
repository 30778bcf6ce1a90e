#pragma once

#include "core/lab/Lab.h"
#include "core/lab/MailSettings.h"

namespace gpudesk {

/// Writes to each administrator at once, past the outbox, or to the sender if there are none. Returns the addresses.
/// It blocks until the mail server has answered, or for the lab's `timeout` a message.
Result<QStringList> sendTestMessage(const MailSettings &settings, const Lab &lab, Instant now);

} // namespace gpudesk
