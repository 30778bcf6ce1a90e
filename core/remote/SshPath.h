#pragma once

#include "core/remote/SshSettings.h"

namespace gpudesk {

/// The machines on the way to a host: its jump hosts from the nearest on, and last the host itself.
using SshPath = QList<SshSettings>;

/// Blocks. Follows ProxyJump as ssh does: of a list of jump hosts, only the first has its own proxy honoured.
Result<SshPath> resolvePath(const SshTarget &target, const QString &configFile, Seconds timeout);

/// "anna@door:22 → anna@10.0.0.7:22", led by the ProxyCommand if there is one.
QString describePath(const SshPath &path);

} // namespace gpudesk
