#include "ui/calendar/CardStates.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

bool isSeenIdle(const GpuStatus &status)
{
    return status.reading && status.reading->utilizationPercent && !status.isBusy();
}

bool looksTheSame(const GpuStatus &one, const GpuStatus &other)
{
    return one.state == other.state && isSeenIdle(one) == isSeenIdle(other);
}

} // namespace

CardStates::CardStates(const LiveCalendar &calendar, const HostSource &hosts) : m_calendar(calendar), m_hosts(hosts)
{
    connect(&hosts, &HostSource::snapshotChanged, this, &CardStates::takeSnapshot);
    connect(&calendar, &LiveCalendar::changed, this, &CardStates::forgetAll);
    // Bookings begin and end without anybody saying so.
    connect(&m_clockTick, &QTimer::timeout, this, &CardStates::forgetAll);
    m_clockTick.start(15s);
}

QList<GpuStatus> CardStates::on(const QString &host) const
{
    const LabHost *known = m_known.contains(host) ? nullptr : m_calendar.lab().host(host);
    if (known)
        m_known.insert(host, gpuStatuses(*known, m_hosts.snapshot(host), m_calendar.calendar(), m_calendar.now()));
    return m_known.value(host);
}

GpuStatus CardStates::of(const QString &host, int slot) const
{
    const QList<GpuStatus> cards = on(host);
    const auto found = std::ranges::find(cards, slot, [](const GpuStatus &card) { return card.record.slot; });
    return found == cards.end() ? GpuStatus() : *found;
}

QString CardStates::remarkOn(const Booking &booking) const
{
    if (booking.kind == Booking::Kind::Maintenance || !booking.interval.contains(m_calendar.now()))
        return {};
    int idle = 0;
    for (const int slot : booking.gpuSlots) {
        const GpuStatus card = of(booking.host, slot);
        if (card.state == GpuState::Intruded || card.state == GpuState::Overrun || card.state == GpuState::Faulty)
            return stateTitle(card.state);
        idle += isSeenIdle(card) ? 1 : 0;
    }
    if (idle == 0)
        return {};
    return idle == booking.gpuSlots.size() ? Tr::tr("idle")
                                           : Tr::tr("%1 of %2 idle").arg(idle).arg(booking.gpuSlots.size());
}

bool CardStates::isFitForUse(const QString &host, int slot) const
{
    const GpuStatus card = of(host, slot);
    return card.state != GpuState::Faulty && (!card.isBusy() || card.hasOnlyOwnWork);
}

QString CardStates::faultsOf(const Booking &booking) const
{
    QList<int> faulty = booking.gpuSlots;
    faulty.removeIf([&](int slot) { return of(booking.host, slot).state != GpuState::Faulty; });
    if (faulty.isEmpty() || booking.kind == Booking::Kind::Maintenance)
        return {};
    return Tr::tr("Faulty now: %1.").arg(m_calendar.calendar().gpus.describe(booking.host, faulty));
}

void CardStates::takeSnapshot(const HostSnapshot &snapshot)
{
    if (!m_known.contains(snapshot.host))
        return;
    const QList<GpuStatus> before = m_known.take(snapshot.host);
    if (!std::ranges::equal(before, on(snapshot.host), looksTheSame))
        emit changed();
}

void CardStates::forgetAll()
{
    m_known.clear();
    emit changed();
}

} // namespace gpudesk

#include "moc_CardStates.cpp"
