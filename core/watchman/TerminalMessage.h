#pragma once

#include "core/base/Reply.h"
#include "core/mail/Post.h"
#include "core/remote/Shell.h"

namespace gpudesk {

/// Shows a letter on the terminals at which any of `logins` is logged in to a host, and says on how many.
/// It fails if they have terminals that take messages, but the host lets this account write to none.
Reply<int> showOnTerminals(Shell &shell, const QStringList &logins, const Letter &letter, Seconds timeout,
                           QObject *parent);

} // namespace gpudesk
