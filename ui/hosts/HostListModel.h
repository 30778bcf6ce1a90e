#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/watch/GpuStatus.h"
#include "ui/widgets/Theme.h"

#include <QAbstractListModel>
#include <QTimer>

namespace gpudesk {

/// All that the Hosts screen knows of one host.
struct HostOverview
{
    LabHost host;
    HostSnapshot snapshot;
    QList<GpuStatus> gpus;
    QHash<int, QList<Reading>> recentLoad; ///< By slot, the oldest first.

    int freeGpus() const;
    /// "2× Quadro RTX 8000, Quadro RTX 5000"
    QString models() const;
    /// Whether `text` occurs in its name, group, cards, versions or users.
    bool matches(const QString &text) const;
};

Tone toneOf(GpuState state);
Tone toneOf(HostState state);

/// The lab's hosts, group by group, following their readings and bookings.
class HostListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int OverviewRole = Qt::UserRole;
    static constexpr int keptLoadReadings = 40;

    HostListModel(LiveCalendar &calendar, HostSource &hosts, QObject *parent = nullptr);

    const QList<HostOverview> &overviews() const { return m_overviews; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void takeSnapshot(const HostSnapshot &snapshot);
    void judgeAll();

    LiveCalendar &m_calendar;
    QList<HostOverview> m_overviews;
    QTimer m_clockTick;
};

} // namespace gpudesk
