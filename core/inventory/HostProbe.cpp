#include "core/inventory/HostProbe.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/inventory/NvidiaSmi.h"

namespace gpudesk {
namespace {

/// The probe kills nvidia-smi after this many timeouts.
constexpr int timeoutsUntilKilled = 3;
constexpr int killedStatus = 128 + 9;

} // namespace

HostProbe::HostProbe(Shell &shell, Seconds timeout, QObject *parent)
    : QObject(parent), m_timeout(timeout),
      m_script(shell, resource("probes/inventory.sh"), {QString::number(timeout.count() * timeoutsUntilKilled)})
{
    // Connecting has deadlines of its own, with more to say about the cause.
    m_deadline.setSingleShot(true);
    connect(&m_script, &Script::started, this, [this] { m_deadline.start(m_timeout); });
    connect(&m_deadline, &QTimer::timeout, this, [this] { emit overdue(snapshotOf(timeoutError())); });
    connect(&m_script, &Script::lineReceived, this, &HostProbe::takeLine);
    connect(&m_script, &Script::finished, this, [this](const Result<int> &exitStatus) {
        m_deadline.stop();
        emit finished(snapshotOf(exitStatus ? interpret() : exitStatus.error()));
    });
}

void HostProbe::takeLine(const QByteArray &line)
{
    if (m_report) {
        m_report->append(line).append('\n');
        return;
    }
    const QString text = printable(QString::fromUtf8(line));
    const QString key = text.section(' ', 0, 0);
    if (key == "login")
        m_login = text.section(' ', 1);
    else if (key == "status")
        m_toolStatus = text.section(' ', 1).toInt();
    else if (key == "owner")
        m_owners.insert(text.section(' ', 1, 1).toLongLong(), text.section(' ', 2));
    else if (key == "report")
        m_report.emplace();
}

Result<HostSnapshot> HostProbe::interpret() const
{
    if (!m_report) {
        return Error{"no-gpu-tool", Tr::tr("nvidia-smi was not found, on PATH or in the usual folders. Either the host "
                                           "has no NVIDIA GPU, or its driver is not installed.")};
    }
    if (m_toolStatus == killedStatus)
        return timeoutError();
    Result<HostSnapshot> snapshot = parseNvidiaSmi(*m_report);
    if (snapshot) {
        for (Gpu &gpu : snapshot->gpus) {
            for (GpuProcess &process : gpu.processes)
                process.user = m_owners.value(process.pid);
        }
    }
    return snapshot;
}

HostSnapshot HostProbe::snapshotOf(const Result<HostSnapshot> &answer) const
{
    HostSnapshot snapshot = answer ? *answer : HostSnapshot::failed(answer.error());
    snapshot.login = m_login;
    return snapshot;
}

Error HostProbe::timeoutError() const
{
    const QString what =
        m_login.isEmpty()
            ? Tr::tr("The login shell did not start within %1. A start-up file or the home folder may be hanging.")
            : Tr::tr("nvidia-smi did not answer within %1. The host may be overloaded, or its driver hung.");
    return {"timeout", what.arg(formatDuration(m_timeout))};
}

} // namespace gpudesk

#include "moc_HostProbe.cpp"
