#include "core/server/PolledHosts.h"

#include "core/base/Text.h"
#include "core/server/HostDiagnosis.h"

#include <QFileInfo>

namespace gpudesk {
namespace {

/// About one percent of a core on each host.
constexpr Seconds serverPollingPace = 5s;
/// The key may have been installed since. Refused keys lock no account, but they do fill a host's log.
constexpr Seconds refusedHostInterval = 2min;

QString sshConfigOfServer(const QString &dataFolder, const QString &named)
{
    const QString own = dataFolder + "/ssh_config";
    return named.isEmpty() && QFileInfo::exists(own) ? own : named;
}

} // namespace

PolledHosts::PolledHosts(const Lab &lab, const Clock &clock, const QString &dataFolder, const QString &sshConfigFile)
    : m_trust(dataFolder + "/known_hosts"), m_shells(lab, m_trust, sshConfigOfServer(dataFolder, sshConfigFile)),
      m_poller(lab, m_shells, clock, dataFolder + "/hosts")
{
    QStringList loginNodes;
    for (const LabHost &host : lab.hosts)
        (host.scheduler ? loginNodes : m_names) << host.name;
    m_shells.useOnlyKey(dataFolder + "/id_ed25519");
    m_poller.leaveUnwatched(loginNodes);
    m_poller.setPace(serverPollingPace);
}

void PolledHosts::watch(Ledger &ledger)
{
    connect(&m_poller, &HostSource::snapshotChanged, this,
            [this, &ledger](const HostSnapshot &snapshot) { noteCards(ledger, snapshot); });
    connect(&m_poller, &HostSource::snapshotChanged, this, &PolledHosts::noteState);
    connect(&m_retries, &QTimer::timeout, this, &PolledHosts::retryRefused);
    m_retries.start(refusedHostInterval);
    m_poller.startWatching();
}

void PolledHosts::noteState(const HostSnapshot &snapshot)
{
    const HostState state = snapshot.state;
    if (state == HostState::Pending || state == HostState::Offline)
        return;
    if (state == HostState::Ok) {
        if (m_failures.remove(snapshot.host))
            emit recovered(Tr::tr("The server can read %1 again.").arg(snapshot.host));
    } else if (std::exchange(m_failures[snapshot.host], state) != state) {
        const HostDiagnosis diagnosis = HostDiagnosis::of(snapshot, m_shells.lastReport(snapshot.host));
        emit troubled(Tr::tr("The server cannot read %1. %2")
                          .arg(snapshot.host, printable(diagnosis.cause + ' ' + diagnosis.fix)));
    }
}

void PolledHosts::noteCards(Ledger &ledger, const HostSnapshot &snapshot)
{
    const QList<GpuRecord> cards = cardsOf(snapshot.gpus);
    if (snapshot.state != HostState::Ok || std::exchange(m_notedCards[snapshot.host], cards) == cards)
        return;
    ledger.noteCards(snapshot.host, snapshot.gpus).then(this, [this, host = snapshot.host](const Result<> &noted) {
        if (!noted)
            m_notedCards.remove(host); // The next snapshot tries again.
    });
}

void PolledHosts::retryRefused()
{
    for (const QString &host : std::as_const(m_names)) {
        const HostState state = m_poller.snapshot(host).state;
        if (state == HostState::Untrusted || state == HostState::LoginFailed)
            m_poller.refresh(host);
    }
}

} // namespace gpudesk

#include "moc_PolledHosts.cpp"
