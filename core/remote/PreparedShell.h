#pragma once

#include "core/lab/Lab.h"
#include "core/remote/Shell.h"

namespace gpudesk {

/**
 * A host's shell, whose commands find the environment that the lab and the site mean them to have.
 *
 * With modules or setup lines, every command starts from a bash login shell that has run them. Without, commands are
 * spared that cost, and the login shell is asked once for its PATH, the GPUs that it assigns, and where it keeps
 * the sockets of tmux and screen.
 */
class PreparedShell final : public Shell
{
public:
    /// Of `timeout`, the login shell may take half to answer.
    PreparedShell(Shell &plain, const LabHost &host, Seconds timeout);

    /// If a module or a setup line fails, the command does not start, and ends as `login-failed`.
    std::unique_ptr<Process> start(const QStringList &command) override;

private:
    Shell &m_plain;
    HostEnvironment m_environment;
    Seconds m_patience;
    /// "CUDA_VISIBLE_DEVICES=1" and the like, once known. Shared with the command that finds out.
    std::shared_ptr<std::optional<QStringList>> m_assignments;
};

} // namespace gpudesk
