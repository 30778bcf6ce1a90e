#include "ui/hosts/HostListModel.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/DraggedGpus.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// While the ledger cannot be read, as before a login to it, no card can be called free or unbooked.
HostOverview overviewUnder(const LiveCalendar &calendar, const LabHost &host, const HostSnapshot &snapshot)
{
    HostOverview overview = HostOverview::of(host, snapshot, calendar.calendar(), calendar.now());
    if (!calendar.problem().isEmpty())
        std::ranges::for_each(overview.gpus, &GpuStatus::doubtCalendar);
    return overview;
}

} // namespace

HostListModel::HostListModel(LiveCalendar &calendar, HostSource &hosts, QObject *parent)
    : QAbstractListModel(parent), m_calendar(calendar)
{
    for (const LabHost &host : calendar.lab().hostsByGroup())
        m_overviews.append({host, hosts.snapshot(host.name), {}});
    judgeAll();

    connect(&hosts, &HostSource::snapshotChanged, this, &HostListModel::takeSnapshot);
    connect(&hosts, &HostSource::hostsAdded, this, &HostListModel::takeNewHosts);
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

Qt::ItemFlags HostListModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData *HostListModel::mimeData(const QModelIndexList &indexes) const
{
    return indexes.isEmpty() ? nullptr : DraggedGpus{indexes.first().data().toString()}.toMimeData();
}

HostView HostListModel::viewOf(const HostOverview &overview) const
{
    // A minute covers the slow readings of a host that is not on screen.
    const Lab &lab = m_calendar.lab();
    return {overview, m_histories.value(overview.host.name), m_calendar.now(), lab.timeZone,
            1min + lab.timeout + lab.pollInterval};
}

void HostListModel::takeSnapshot(const HostSnapshot &snapshot)
{
    const auto overview =
        std::ranges::find(m_overviews, snapshot.host, [](const HostOverview &each) { return each.host.name; });
    *overview = overviewUnder(m_calendar, overview->host, snapshot);
    for (const GpuStatus &gpu : std::as_const(overview->gpus))
        m_histories[snapshot.host][gpu.record.slot].add(snapshot.takenAt, gpu.reading);
    const QModelIndex changed = index(static_cast<int>(overview - m_overviews.begin()));
    emit dataChanged(changed, changed);
}

/// They come last. Their first snapshots follow at once.
void HostListModel::takeNewHosts()
{
    const Lab &lab = m_calendar.lab();
    for (HostOverview &overview : m_overviews)
        overview.host = *lab.host(overview.host.name);
    const QList<LabHost> added = lab.hosts.mid(m_overviews.size());
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), static_cast<int>(lab.hosts.size()) - 1);
    for (const LabHost &host : added)
        m_overviews.append({host, {}, {}});
    endInsertRows();
}

void HostListModel::judgeAll()
{
    for (HostOverview &overview : m_overviews)
        overview = overviewUnder(m_calendar, overview.host, overview.snapshot);
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace gpudesk

#include "moc_HostListModel.cpp"
