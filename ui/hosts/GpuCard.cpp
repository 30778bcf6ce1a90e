#include "ui/hosts/GpuCard.h"

#include "core/base/Text.h"
#include "ui/hosts/HostListModel.h"

#include <QGridLayout>

namespace gpudesk {
namespace {

/// "student1 · train.py · until Thu 14 Jan 08:00"
QString describeUse(const GpuStatus &status, const QTimeZone &zone)
{
    if (status.record.missing)
        return Tr::tr("The host no longer reports this card.");
    QStringList people;
    QStringList programs;
    if (status.booking)
        people << status.booking->user;
    for (const GpuProcess &process : status.reading.value_or(Gpu()).processes) {
        if (!process.graphicsOnly) {
            people << (process.user.isEmpty() ? Tr::tr("unknown owner") : process.user);
            programs << process.command.section('/', -1);
        }
    }
    people.removeDuplicates();

    QString calendar = Tr::tr("no booking");
    if (status.booking)
        calendar = Tr::tr("until %1").arg(formatInstant(status.booking->interval.end, zone));
    else if (status.nextBooking)
        calendar = Tr::tr("booked from %1").arg(formatInstant(*status.nextBooking, zone));
    return joinDotted({people.join(", "), programs.value(0), calendar});
}

} // namespace

GpuCard::GpuCard() : m_history(new Sparkline(HostListModel::keptLoadReadings))
{
    setProperty("role", "card");
    m_state->setObjectName("gpuState");
    m_loadBar->setAccessibleName(Tr::tr("Load"));
    m_memoryBar->setAccessibleName(Tr::tr("Memory"));
    m_history->setToolTip(Tr::tr("Load in the latest readings"));
    for (QProgressBar *bar : {m_loadBar, m_memoryBar}) {
        bar->setTextVisible(false);
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    auto *readings = new QGridLayout;
    readings->setHorizontalSpacing(10);
    readings->setVerticalSpacing(5);
    readings->setContentsMargins(0, 4, 0, 0);
    readings->addWidget(new Label("caption", Tr::tr("Load")), 0, 0);
    readings->addWidget(m_loadBar, 0, 1);
    readings->addWidget(m_load, 0, 2);
    readings->addWidget(new Label("caption", Tr::tr("Memory")), 1, 0);
    readings->addWidget(m_memoryBar, 1, 1);
    readings->addWidget(m_memory, 1, 2);
    readings->addWidget(m_health, 2, 0, 1, 3);
    readings->addWidget(m_history, 0, 3, 3, 1);
    readings->setColumnStretch(1, 1);
    readings->setColumnMinimumWidth(2, 100);
    readings->setColumnStretch(3, 1);

    setLayout(makeColumn({makeRow({m_name, Stretch(), m_state}), m_use, readings}, 3));
    layout()->setContentsMargins(14, 9, 12, 9);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void GpuCard::setStatus(const GpuStatus &status, const QList<Reading> &recentLoad, const QTimeZone &zone)
{
    const Gpu gpu = status.reading.value_or(Gpu());
    m_name->setText(QString("%1  %2").arg(QString::number(status.record.index), shortGpuName(status.record.name)));
    m_name->setToolTip(plainToolTip(joinDotted({status.record.name, status.record.uuid})));
    m_state->setText(status.record.missing ? Tr::tr("Missing") : stateTitle(status.state));
    setTone(m_state, status.record.missing ? Tone::Bad : toneOf(status.state));
    m_use->setText(describeUse(status, zone));
    m_use->setToolTip(plainToolTip(m_use->text()));

    m_loadBar->setValue(qRound(std::min(gpu.utilizationPercent.value_or(0), 100.0)));
    m_load->setText(formatReading(gpu.utilizationPercent, "%"));
    const double memoryShare = gpu.memoryTotalMib > 0.0 ? gpu.memoryUsedMib.value_or(0) / *gpu.memoryTotalMib : 0;
    m_memoryBar->setValue(qRound(std::min(memoryShare, 1.0) * 100));
    m_memory->setText(formatMemory(gpu.memoryUsedMib, status.record.memoryMib));
    const auto slices = static_cast<int>(gpu.migDevices.size());
    m_health->setText(joinDotted({formatReading(gpu.temperatureC, "°C"), formatReading(gpu.powerW, "W"),
                                  slices > 0 ? Tr::tr("%n MIG slice(s)", nullptr, slices) : QString()}));
    m_history->setReadings(recentLoad);
}

} // namespace gpudesk

#include "moc_GpuCard.cpp"
