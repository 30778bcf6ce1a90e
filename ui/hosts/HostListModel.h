#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/hosts/HostView.h"

#include <QAbstractListModel>
#include <QTimer>

namespace gpudesk {

/// The lab's hosts, group by group, following their readings and bookings.
class HostListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int OverviewRole = Qt::UserRole;

    HostListModel(LiveCalendar &calendar, HostSource &hosts, QObject *parent = nullptr);

    const QList<HostOverview> &overviews() const { return m_overviews; }
    HostView viewOf(const HostOverview &overview) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    /// A host can be dragged to the calendar.
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    void takeSnapshot(const HostSnapshot &snapshot);
    void takeNewHosts();
    void judgeAll();

    LiveCalendar &m_calendar;
    QList<HostOverview> m_overviews;
    QHash<QString, QHash<int, GpuHistory>> m_histories; ///< By host and slot.
    QTimer m_clockTick;
};

} // namespace gpudesk
