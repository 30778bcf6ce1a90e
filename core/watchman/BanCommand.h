#pragma once

#include "core/base/Reply.h"
#include "core/lab/Person.h"

namespace gpudesk {

/// Runs the lab's command without a shell: the login name is its last argument, and the rest of the ban is in its
/// environment. It fails unless the command succeeds in time. A command that is late is killed, with its children.
Reply<> runBanCommand(const QStringList &command, const Ban &ban, Seconds timeout);

} // namespace gpudesk
