#pragma once

#include "core/booking/Booking.h"
#include "core/inventory/HostSource.h"
#include "core/lab/Lab.h"

#include <QTimer>

namespace gpudesk {

/// What must be said wherever the demo's figures are shown.
QString demoNotice();

/// The bundled example lab. It is always offline: its hosts are somebody else's.
Result<Lab> demoLab();

/// Invented bookings around `now` for demoLab(), some of them `user`'s.
QList<Booking> demoBookings(const QString &user, Instant now);
/// What runs beside them on hosts that need no booking.
QList<Booking> demoUnbookedWork(Instant now);
/// Whether nothing runs in that one of demoBookings().
bool isIdleInDemo(const Booking &booking);
/// What lies ahead beside them: a weekly class in Room 527, and maintenance that hits a booking.
QList<Booking> demoPlans(const Lab &lab, Instant now);

/// Invented readings of demoLab()'s hosts that fit demoBookings(). It has no shell, so it can contact nothing.
class DemoHosts final : public HostSource
{
public:
    DemoHosts(const Lab &lab, const Clock &clock, QString user);

    Reply<HostSnapshot> refresh(const QString &host) override;
    Reply<HostSnapshot> refreshFacts(const QString &host) override { return refresh(host); }
    Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) override;
    void startWatching() override;
    void setFocus(const QString & /*host*/) override {}

private:
    void publishAll(Instant instant);
    HostSnapshot simulate(const LabHost &host, Instant instant) const;

    const Lab &m_lab;
    const Clock &m_clock;
    Instant m_startedAt = m_clock.now();
    QString m_user;
    QList<Booking> m_work;
    QTimer m_ticker;
};

} // namespace gpudesk
