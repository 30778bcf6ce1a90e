#include "ui/results/SideChoice.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

SideChoice::SideChoice(const QString &objectName, const QString &title)
{
    m_hosts->setObjectName(objectName + "Host");
    m_hosts->setAccessibleName(Tr::tr("Host of %1").arg(title));
    m_hosts->setFixedWidth(120);
    m_devices->setObjectName(objectName + "Device");
    m_devices->setAccessibleName(Tr::tr("Device of %1").arg(title));
    m_devices->setFixedWidth(200);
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
