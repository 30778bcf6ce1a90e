#include "core/jobs/ShellLauncher.h"

#include "core/base/Files.h"
#include "core/jobs/Uploads.h"

namespace gpudesk {
namespace {

/// Input is given up on a line slower than this.
constexpr qsizetype slowestInputBytesPerSecond = 20'000;

std::optional<Instant> instantIn(const ProbeOutput &output, const QByteArray &key)
{
    const Reading seconds = output.number(key);
    return seconds ? std::optional(fromUnixTime(qint64(*seconds))) : std::nullopt;
}

} // namespace

ShellLauncher::ShellLauncher(LabShells &shells, LabHost host, Seconds timeout)
    : m_shells(shells), m_host(std::move(host)), m_timeout(timeout)
{}

Reply<FilePiece> ShellLauncher::read(const Job &job, const QString &file, qint64 offset)
{
    return run("readPiece \"$@\"", {job.key, file, QString::number(offset), QString::number(FilePiece::mostBytes)})
        .andThen(this, [](const ProbeOutput &output) -> Result<FilePiece> {
            return FilePiece{QByteArray::fromBase64(output.block("data")), output.text("offset").toLongLong(),
                             output.text("size").toLongLong()};
        });
}

Reply<QString> ShellLauncher::stage(const Job &job)
{
    if (!m_packer)
        m_packer = std::make_unique<Worker>();
    return m_packer->run([uploads = job.request.work.uploads] { return packUploads(uploads); })
        .andThen(this,
                 [this, job](const QByteArray &archive) {
                     const QByteArray script = job.request.script.toUtf8();
                     return run("stage \"$@\"",
                                {job.key, job.request.workFolder(), QString::number(script.size()),
                                 QString::number(archive.size())},
                                script + archive);
                 })
        .andThen(this, [](const ProbeOutput &output) -> Result<QString> { return output.text("folder"); });
}

Reply<ProbeOutput> ShellLauncher::run(const QByteArray &script, const QStringList &arguments, const QByteArray &input)
{
    const Result<Shell *> shell = m_shells.shellFor(m_host);
    if (!shell)
        return shell.error();
    const Promise<ProbeOutput> promise;
    const auto output = std::make_shared<ProbeOutput>();
    auto *running = new Script(**shell, resource("probes/job-common.sh") + script, arguments, this);
    const auto finish = [promise, running](const Result<ProbeOutput> &result) {
        promise.resolve(result);
        running->deleteLater();
    };
    const Seconds patience = m_timeout + Seconds(input.size() / slowestInputBytesPerSecond);

    connect(running, &Script::started, running, [=, name = m_host.name] {
        QTimer::singleShot(patience, running, [=] {
            finish(Error{"timeout", Tr::tr("%1 did not answer in time.").arg(name)});
        });
    });
    connect(running, &Script::ready, running, [running, input] { running->write(input); });
    connect(running, &Script::lineReceived, running, [output](const QByteArray &line) { output->addLine(line); });
    connect(running, &Script::finished, running,
            [=, name = m_host.name](const Result<int> &exitStatus, const QString &errorOutput) {
                if (!exitStatus)
                    finish(exitStatus.error());
                else if (*exitStatus != 0)
                    finish(Error{"job-failed", Tr::tr("On %1: %2").arg(name, errorOutput)});
                else
                    finish(*output);
            });
    return promise.reply();
}

Result<QStringList> ShellLauncher::inTerminal(const QStringList &command) const
{
    if (m_host.isThisComputer())
        return command;
    const Result<QStringList> ssh = m_shells.sshCommandFor(m_host);
    if (!ssh)
        return ssh.error();
    return QStringList{ssh->first(), "-t", "-o", "RemoteCommand=none"} + ssh->mid(1) + QStringList{shellQuote(command)};
}

JobStatus ShellLauncher::tracesOf(const Job &job, const ProbeOutput &output)
{
    const QByteArray key = job.key.toUtf8();
    JobStatus status{.nodes = job.status.nodes, .started = instantIn(output, key + ".started")};
    if (status.started)
        status.state = JobState::Running;
    if (const std::optional<int> exitStatus = output.integer(key + ".exit", 1)) {
        status.exitStatus = exitStatus;
        status.state = status.exitStatus == 0 ? JobState::Finished : JobState::Failed;
        status.ended = instantIn(output, key + ".exit");
    }
    if (const std::optional<Instant> stopped = instantIn(output, key + ".stopped")) {
        status.state = JobState::Stopped;
        status.ended = status.ended.value_or(*stopped);
    }
    return status;
}

} // namespace gpudesk
