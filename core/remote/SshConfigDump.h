#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// What ssh_config says about one host, in the form of `ssh -G`.
struct SshConfigDump
{
    QString text;
    QString warning{};

    /// Blocks.
    static Result<SshConfigDump> of(const SshTarget &target, const QString &configFile, Seconds timeout);
};

} // namespace gpudesk
