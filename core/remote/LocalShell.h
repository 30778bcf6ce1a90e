#pragma once

#include "core/remote/Shell.h"

namespace gpudesk {

/// Runs commands on this computer.
class LocalShell final : public Shell
{
public:
    std::unique_ptr<Process> start(const QStringList &command) override;
};

} // namespace gpudesk
