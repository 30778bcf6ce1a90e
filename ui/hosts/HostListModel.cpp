#include "ui/hosts/HostListModel.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"

#include <algorithm>

namespace gpudesk {

int HostOverview::freeGpus() const
{
    return static_cast<int>(std::ranges::count(gpus, GpuState::Free, &GpuStatus::state));
}

QString HostOverview::models() const
{
    QStringList names;
    for (const GpuStatus &gpu : gpus)
        names << shortGpuName(gpu.record.name);
    QStringList counted;
    for (const QString &name : std::as_const(names))
        counted << (names.count(name) > 1 ? QString("%1× %2").arg(QString::number(names.count(name)), name) : name);
    counted.removeDuplicates();
    return counted.join(", ");
}

bool HostOverview::matches(const QString &text) const
{
    QStringList facts{host.name, host.group, models(), "CUDA " + host.software.value("cuda", snapshot.cudaVersion)};
    for (const GpuStatus &gpu : gpus) {
        facts << gpu.booking.value_or(Booking()).user;
        for (const GpuProcess &process : gpu.reading.value_or(Gpu()).processes)
            facts << process.user;
    }
    return !facts.filter(text.trimmed(), Qt::CaseInsensitive).isEmpty();
}

Tone toneOf(GpuState state)
{
    switch (state) {
    case GpuState::Free:
        return Tone::Good;
    case GpuState::Yours:
    case GpuState::InUse:
        return Tone::Info;
    case GpuState::Booked:
        return Tone::Warning;
    case GpuState::Closed:
    case GpuState::Unknown:
        break;
    }
    return Tone::Neutral;
}

Tone toneOf(HostState state)
{
    const QList<HostState> harmless{HostState::Ok, HostState::Pending, HostState::Offline, HostState::NoGpuTool};
    return harmless.contains(state) ? Tone::Neutral : Tone::Bad;
}

HostListModel::HostListModel(LiveCalendar &calendar, HostSource &hosts, QObject *parent)
    : QAbstractListModel(parent), m_calendar(calendar)
{
    for (const LabHost &host : calendar.lab().hostsByGroup())
        m_overviews.append({host, hosts.snapshot(host.name), {}, {}});
    judgeAll();

    connect(&hosts, &HostSource::snapshotChanged, this, &HostListModel::takeSnapshot);
    connect(&calendar, &LiveCalendar::changed, this, &HostListModel::judgeAll);
    // Bookings begin and end without anybody saying so.
    connect(&m_clockTick, &QTimer::timeout, this, &HostListModel::judgeAll);
    m_clockTick.start(30s);
}

int HostListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_overviews.size());
}

QVariant HostListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const HostOverview &overview = m_overviews.at(index.row());
    const auto summary = [&] {
        return joinDotted(
            {stateTitle(overview.snapshot.state),
             Tr::tr("%1 of %n GPU(s) free", nullptr, static_cast<int>(overview.gpus.size())).arg(overview.freeGpus())});
    };
    switch (role) {
    case Qt::DisplayRole:
        return overview.host.name;
    case Qt::AccessibleDescriptionRole:
        return summary();
    case Qt::ToolTipRole:
        return plainToolTip(summary());
    case OverviewRole:
        return QVariant::fromValue(overview);
    default:
        return {};
    }
}

void HostListModel::takeSnapshot(const HostSnapshot &snapshot)
{
    const auto overview =
        std::ranges::find(m_overviews, snapshot.host, [](const HostOverview &each) { return each.host.name; });
    overview->snapshot = snapshot;
    overview->gpus = gpuStatuses(overview->host, snapshot, m_calendar.calendar(), m_calendar.now());
    for (const GpuStatus &gpu : std::as_const(overview->gpus)) {
        QList<Reading> &load = overview->recentLoad[gpu.record.slot];
        load << (gpu.reading ? gpu.reading->utilizationPercent : Reading());
        if (load.size() > keptLoadReadings)
            load.removeFirst();
    }
    const QModelIndex changed = index(static_cast<int>(overview - m_overviews.begin()));
    emit dataChanged(changed, changed);
}

void HostListModel::judgeAll()
{
    for (HostOverview &overview : m_overviews)
        overview.gpus = gpuStatuses(overview.host, overview.snapshot, m_calendar.calendar(), m_calendar.now());
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace gpudesk

#include "moc_HostListModel.cpp"
