#pragma once

#include "core/base/Worker.h"
#include "core/inventory/Probe.h"
#include "core/jobs/Launcher.h"
#include "core/remote/LabShells.h"

namespace gpudesk {

/// What the launchers of real hosts share: each job has a folder in the user's home there, which scripts work on.
class ShellLauncher : public Launcher
{
public:
    /// `host` is in the environment that the jobs are to have.
    ShellLauncher(LabShells &shells, LabHost host, Seconds timeout);

    Reply<FilePiece> read(const Job &job, const QString &file, qint64 offset) override;

protected:
    const LabHost &host() const { return m_host; }

    /// Makes the job's folder, with its script in the file `script`, and copies the uploads. Gives the folder's path.
    Reply<QString> stage(const Job &job);
    /// Runs `script` after probes/job-common.sh, with `input` on its standard input, and gives its lines of
    /// "key value". It fails unless the script exits with 0 in time. What starts a job must first unset LC_ALL.
    Reply<ProbeOutput> run(const QByteArray &script, const QStringList &arguments, const QByteArray &input = {});
    /// The program of this computer, with its arguments, that runs `command` on the host in the user's terminal.
    Result<QStringList> inTerminal(const QStringList &command) const;

    /// What a job has left in its folder, from the lines of `tellTraces`: Waiting if there is nothing, Running if it
    /// has started and left no exit status. Whether it really is, only the launcher knows.
    static JobStatus tracesOf(const Job &job, const ProbeOutput &output);

private:
    LabShells &m_shells;
    LabHost m_host;
    Seconds m_timeout;
    std::unique_ptr<Worker> m_packer;
};

} // namespace gpudesk
