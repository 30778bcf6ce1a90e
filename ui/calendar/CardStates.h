#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/watch/GpuStatus.h"

#include <QTimer>

namespace gpudesk {

/// The state of each card now, worked out for the hosts that somebody asks about and kept until it may have changed.
class CardStates : public QObject
{
    Q_OBJECT

public:
    CardStates(const LiveCalendar &calendar, const HostSource &hosts);

    QList<GpuStatus> on(const QString &host) const;
    GpuStatus of(const QString &host, int slot) const;
    /// What is amiss with the cards of a running booking, in a word or two: "idle". Mostly nothing.
    QString remarkOn(const Booking &booking) const;
    /// What the rules do not know, as they see only bookings: it is not faulty, and nobody else computes on it.
    bool isFitForUse(const QString &host, int slot) const;
    /// A sentence about those of its cards that are faulty now. Mostly nothing.
    QString faultsOf(const Booking &booking) const;

signals:
    /// Also as time passes.
    void changed();

private:
    void takeSnapshot(const HostSnapshot &snapshot);
    void forgetAll();

    const LiveCalendar &m_calendar;
    const HostSource &m_hosts;
    mutable QHash<QString, QList<GpuStatus>> m_known;
    QTimer m_clockTick;
};

} // namespace gpudesk
