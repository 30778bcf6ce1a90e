#include "core/inventory/EndProcess.h"

#include "core/inventory/Probe.h"

namespace gpudesk {
namespace {

/// Enough for a process to give back its GPU memory, and short enough for somebody to wait for.
constexpr Seconds waitForEnd = 3s;

Error notYours(qint64 pid)
{
    return {"forbidden", Tr::tr("Process %1 is not yours, so it was left alone.").arg(pid), Error::Kind::Refused};
}

Result<> readOutcome(const QString &outcome, qint64 pid)
{
    if (outcome == "ended")
        return Done();
    if (outcome == "gone")
        return Error{"gone", Tr::tr("Process %1 has ended already. Nothing was signalled.").arg(pid)};
    if (outcome == "not-yours")
        return notYours(pid);
    if (outcome == "running") {
        return Error{"still-running", Tr::tr("Process %1 got the signal, but is still running after %2.")
                                          .arg(QString::number(pid), formatDuration(waitForEnd))};
    }
    return Error{"timeout", Tr::tr("The host did not say whether process %1 has ended.").arg(pid)};
}

} // namespace

Result<> mayEnd(const HostSnapshot &snapshot, const GpuProcess &process)
{
    if (snapshot.state != HostState::Ok)
        return snapshot.error();
    if (process.identity.isEmpty()) {
        return Error{"forbidden",
                     Tr::tr("The owner of process %1 is not known: it has ended, or its number is from outside the "
                            "container that you log in to. It was left alone.")
                         .arg(process.pid),
                     Error::Kind::Refused};
    }
    return process.user == snapshot.login ? Result<>(Done()) : notYours(process.pid);
}

Reply<> endProcessOn(Shell &shell, const GpuProcess &process, Ending ending, Seconds timeout, QObject *parent)
{
    const QStringList arguments{QString::number(process.pid), process.identity,
                                ending == Ending::Force ? "KILL" : "TERM", QString::number(waitForEnd.count())};
    return runProbe(shell, "end-process.sh", arguments, timeout + waitForEnd, parent)
        .andThen(parent,
                 [pid = process.pid](const ProbeOutput &output) { return readOutcome(output.text("outcome"), pid); });
}

} // namespace gpudesk
