#include "core/inventory/HostProbe.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/inventory/AmdSmi.h"
#include "core/inventory/NvidiaSmi.h"
#include "core/inventory/ProbeReadings.h"
#include "core/inventory/RocmSmi.h"
#include "core/inventory/ToolOutput.h"

#include <QPromise>
#include <QThreadPool>

namespace gpudesk {
namespace {

/// The probe kills a tool after this many timeouts.
constexpr int timeoutsUntilKilled = 3;

/// rocm-smi is asked only where amd-smi is missing or lists nothing.
Result<HostSnapshot> readAmdTools(const ProbeOutput &output)
{
    return output.contains("rocm") ? parseRocmSmi(output.block("rocm"), output.block("rocm-pids"))
                                   : parseAmdSmi(output.block("amd"));
}

/// A host may have cards of both makers, or the tool of one and the cards of the other.
Result<HostSnapshot> readTools(const ProbeOutput &output)
{
    if (!output.contains("nvidia"))
        return readAmdTools(output);
    Result<HostSnapshot> nvidia = parseNvidiaSmi(output.block("nvidia"));
    const Result<HostSnapshot> amd = readAmdTools(output);
    if (!amd)
        return nvidia;
    if (!nvidia)
        return output.has("nvidia-card") ? nvidia : amd;
    for (Gpu gpu : amd->gpus) {
        gpu.index = static_cast<int>(nvidia->gpus.size());
        nvidia->gpus << gpu;
    }
    return nvidia;
}

Result<HostSnapshot> readCards(const ProbeOutput &output)
{
    Result<HostSnapshot> snapshot = readTools(output);
    if (!snapshot)
        return snapshot;
    if (snapshot->gpus.size() > mostCardsListed) // Those of two tools together.
        return tooManyCards(output.text("tool"));
    for (Gpu &gpu : snapshot->gpus) {
        for (GpuProcess &process : gpu.processes)
            describeProcess(output, process);
    }
    snapshot->assignment = readAssignment(output, snapshot->gpus);
    return snapshot;
}

} // namespace

HostProbe::HostProbe(Shell &shell, Seconds timeout, const QString &tool, const Query &hung, const ProbeOutput &earlier,
                     QObject *parent)
    : QObject(parent), m_timeout(timeout), m_tool(tool), m_hung(hung), m_earlier(earlier),
      m_probe(shell, "inventory.sh",
              {QString::number(timeout.count() * timeoutsUntilKilled), QString::number(toolLimitMib << 20), tool,
               hung.pid, hung.identity, QString::fromUtf8(earlier.block("memo")),
               QString::fromUtf8(earlier.block("title"))},
              timeout)
{
    connect(&m_probe, &Probe::overdue, this, [this] { emit overdue(snapshotOf(timeoutError())); });
    connect(&m_probe, &Probe::finished, this, [this](const Result<int> &exitStatus) {
        if (const std::optional<Error> failure = exitStatus ? trouble() : exitStatus.error())
            emit finished(snapshotOf(*failure));
        else
            interpret();
    });
    connect(&m_parsing, &QFutureWatcherBase::finished, this, [this] { emit finished(snapshotOf(m_parsing.result())); });
}

HostProbe::Query HostProbe::lastQuery() const
{
    const QString stat = m_probe.output().text("query");
    if (stat.isEmpty())
        return m_hung;
    return {stat.section(' ', 0, 0), identityOf(m_probe.output(), stat.section(") ", -1))};
}

ProbeOutput HostProbe::memo() const
{
    const ProbeOutput output = wholeOutput();
    ProbeOutput memo;
    memo.adopt("memo", output);
    memo.adopt("title", output);
    for (const QString &title : output.texts("title"))
        memo.adopt(title.section(' ', 0, 0).toLatin1() + ".command", output);
    return memo;
}

/// With the values that the script has left out, because the earlier reading has them.
ProbeOutput HostProbe::wholeOutput() const
{
    ProbeOutput output = m_probe.output();
    for (const QString &key : m_probe.output().texts("as-before"))
        output.adopt(key.toLatin1(), m_earlier);
    return output;
}

/// On another thread, as a host's XML may run to megabytes.
void HostProbe::interpret()
{
    const auto promise = std::make_shared<QPromise<Result<HostSnapshot>>>();
    promise->start();
    m_parsing.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, output = wholeOutput()] {
        promise->addResult(readCards(output));
        promise->finish();
    });
}

std::optional<Error> HostProbe::trouble() const
{
    const ProbeOutput &output = m_probe.output();
    const QString tool = output.text("tool");
    const QString reported = output.text("trouble");
    if (reported == "killed")
        return timeoutError();
    if (reported == "stuck") {
        return Error{"timeout", Tr::tr("An earlier query (process %1) still hangs in the GPU driver and cannot be "
                                       "ended. The host needs a reboot: tell its administrator.")
                                    .arg(m_hung.pid)};
    }
    if (reported == "too-long")
        return Error{"driver-fault", Tr::tr("%1 printed over the limit of %2 MiB.").arg(tool).arg(toolLimitMib)};
    if (tool.isEmpty())
        return noToolError();
    return std::nullopt;
}

HostSnapshot HostProbe::snapshotOf(const Result<HostSnapshot> &answer) const
{
    HostSnapshot snapshot = answer ? *answer : HostSnapshot::failed(answer.error());
    snapshot.login = m_probe.output().text("login");
    snapshot.loginShell = m_probe.output().text("shell");
    snapshot.groups = readGroups(m_probe.output());
    snapshot.system = readSystem(m_probe.output());
    return snapshot;
}

Error HostProbe::timeoutError() const
{
    const QString tool = m_probe.output().text("tool");
    const QString wait = formatDuration(m_timeout);
    if (tool.isEmpty()) {
        return {"timeout",
                Tr::tr("The login shell did not start within %1. A start-up file or the home folder may be hanging.")
                    .arg(wait)};
    }
    return {"timeout",
            Tr::tr("%1 did not answer within %2. The host may be overloaded, or its driver hung.").arg(tool, wait)};
}

Error HostProbe::noToolError() const
{
    if (!m_tool.isEmpty())
        return {"no-gpu-tool", Tr::tr("%1, the lab file's \"gpu_tool\", was not found on the host.").arg(m_tool)};
    return {
        "no-gpu-tool",
        Tr::tr("nvidia-smi was not found, nor amd-smi or rocm-smi, on PATH or in the usual folders. Either the host "
               "has no GPU driver, or the lab file must give the tool's path as \"gpu_tool\".")};
}

} // namespace gpudesk

#include "moc_HostProbe.cpp"
