#include "core/doctor/Doctor.h"

namespace gpudesk {

Doctor::Doctor(const RunnerAccess &access, const LabHost &host, const Reply<HostSnapshot> &reading, QObject *parent)
    : QObject(parent), m_checkup(host.name)
{
    reading.then(this, [this, access, host](const Result<HostSnapshot> &snapshot) {
        if (!snapshot)
            return m_outcome.resolve(snapshot.error());
        if (host.seat && !host.seat->isListed)
            return m_outcome.resolve(access.shells.routeTo(host).error());
        const std::optional<ConnectionReport> report = access.shells.lastReport(host.name);
        if (snapshot->state == HostState::Offline || (!report && !host.isThisComputer()))
            return m_outcome.resolve(snapshot->error());

        m_checkup.take(report, *snapshot);
        // Without a driver the runner is still worth trying: it has the processor.
        if (m_checkup[Checkup::Step::Shell].verdict == Checkup::Verdict::Passed)
            tryRunner(access, host);
        else
            m_outcome.resolve(m_checkup);
    });
}

void Doctor::tryRunner(const RunnerAccess &access, const LabHost &host)
{
    emit progressed(Tr::tr("Starting the runner on %1").arg(host.name));
    const auto tell = [this](const QString &activity) { emit progressed(activity); };
    RunnerCall::ask(access, host, "devices", this, tell).then(this, [this](const Result<QJsonObject> &answer) {
        m_checkup.takeRunner(answer);
        m_outcome.resolve(m_checkup);
    });
}

} // namespace gpudesk

#include "moc_Doctor.cpp"
