#include "ui/calendar/CalendarFilter.h"

#include <algorithm>

namespace gpudesk {
namespace {

QStringList wordsMissingIn(const QStringList &texts, QStringList words)
{
    const QString text = texts.join('\n');
    words.removeIf([&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    return words;
}

QStringList textsOf(const LabHost &host, const GpuTable &gpus)
{
    QStringList texts{host.name, host.group};
    for (const GpuRecord &gpu : gpus.of(host.name))
        texts << gpu.name;
    return texts;
}

} // namespace

bool CalendarFilter::matches(const Booking &booking, const LabHost &host, const Calendar &calendar) const
{
    if (isMineOnly && !booking.isFor(calendar.caller))
        return false;
    if (words.isEmpty())
        return true;
    const QStringList texts = QStringList{booking.user, booking.title} + booking.coHolders;
    return wordsMissingIn(texts + textsOf(host, calendar.gpus), words).isEmpty();
}

QList<LabHost> CalendarFilter::hostsOf(const Lab &lab, const Calendar &calendar, Instant since) const
{
    QList<LabHost> hosts = lab.hostsByGroup();
    hosts.removeIf([&](const LabHost &host) {
        if (host.seat && !host.scheduler && calendar.gpus.of(host.name).isEmpty()) // A cluster may have hundreds.
            return true;
        if (!isMineOnly && wordsMissingIn(textsOf(host, calendar.gpus), words).isEmpty())
            return false;
        return std::ranges::none_of(calendar.bookings.on(host.name), [&](const Booking &booking) {
            return booking.interval.end > since && matches(booking, host, calendar);
        });
    });
    return hosts;
}

} // namespace gpudesk
