#include "ui/results/SideChoice.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {
namespace {

/// Two sides and the choice of B's run fit a row of a small screen.
constexpr int hostWidth = 120;
constexpr int deviceWidth = 200;
/// Enough for "cuda:0: NVIDIA H100 80GB HBM3".
constexpr int loneDeviceWidth = 280;

} // namespace

SideChoice::SideChoice(const QString &objectName, const QString &title)
{
    m_hosts->setObjectName(objectName + "Host");
    m_hosts->setAccessibleName(Tr::tr("Host of %1").arg(title));
    m_hosts->setFixedWidth(hostWidth);
    m_devices->setObjectName(objectName + "Device");
    m_devices->setAccessibleName(Tr::tr("Device of %1").arg(title));
    setLayout(makeRow({m_hosts, m_devices}, 6));

    connect(m_hosts, &QComboBox::activated, this, [this] {
        offerDevices();
        emit changed();
    });
    connect(m_devices, &QComboBox::activated, this, &SideChoice::changed);
}

void SideChoice::setRun(const BenchRun &run, const QString &host)
{
    m_run = run;
    m_hosts->clear();
    for (const RunHost &each : run.hosts)
        m_hosts->addItem(each.name);
    m_hosts->setCurrentText(host);
    m_hosts->setHidden(run.hosts.size() < 2);
    m_devices->setFixedWidth(m_hosts->isHidden() ? loneDeviceWidth : deviceWidth);
    offerDevices();
}

bool SideChoice::chooseNextHost()
{
    if (m_hosts->count() < 2)
        return false;
    m_hosts->setCurrentIndex((m_hosts->currentIndex() + 1) % m_hosts->count());
    offerDevices();
    return true;
}

void SideChoice::chooseDevice(const QString &deviceId)
{
    m_devices->setCurrentIndex(std::max(0, m_devices->findData(deviceId)));
}

Result<Side> SideChoice::side() const
{
    return Side::of(m_run, m_hosts->currentText(), m_devices->currentData().toString());
}

void SideChoice::offerDevices()
{
    m_devices->clear();
    m_devices->addItem(Tr::tr("All devices"));
    if (const Result<Side> whole = side()) {
        for (const Version &each : devicesIn(whole->run))
            m_devices->addItem(each.deviceId + ": " + each.device, each.deviceId);
    }
}

} // namespace gpudesk

#include "moc_SideChoice.cpp"
