#include "ui/calendar/CalendarGrid.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {

void CalendarGrid::setRows(const QList<LabHost> &hosts, const GpuTable &gpus, const QSet<QString> &folded)
{
    m_rows.clear();
    m_gpuRows.clear();
    m_summaryRows.clear();

    QString group;
    bool groupIsFolded = false;
    for (const LabHost &host : hosts) {
        if (std::exchange(group, host.group) != host.group) {
            const auto size = static_cast<int>(std::ranges::count(hosts, group, &LabHost::group));
            groupIsFolded = addHeading({CalendarRow::Kind::Group, group, Tr::tr("%n host(s)", nullptr, size)}, folded);
            if (groupIsFolded)
                m_rows.append({CalendarRow::Kind::Summary, group});
        }
        if (groupIsFolded)
            sumUpInLastRow(host.name);
        else
            addHost(host, gpus.of(host.name), folded);
    }
}

/// Says whether it is folded.
bool CalendarGrid::addHeading(CalendarRow heading, const QSet<QString> &folded)
{
    heading.folded = folded.contains(heading.foldKey());
    m_rows << heading;
    return heading.folded;
}

void CalendarGrid::addHost(const LabHost &host, const QList<GpuRecord> &records, const QSet<QString> &folded)
{
    const QString policy = host.seat ? schedulerTitle(host.seat->scheduler) : policyWord(host.booking);
    if (addHeading({CalendarRow::Kind::Host, host.name, host.scheduler ? schedulerTitle(*host.scheduler) : policy},
                   folded))
        return sumUpInLastRow(host.name);
    if (records.isEmpty() && host.scheduler)
        m_rows.last().excuse = Tr::tr("A login node. Its cluster cannot be booked here: reserve nodes under Jobs.");
    else if (records.isEmpty())
        m_rows.last().excuse = Tr::tr("No GPU is known. See the Hosts screen, or declare its cards in the lab file.");
    for (const GpuRecord &record : records) {
        m_rows.append({.kind = CalendarRow::Kind::Gpu, .name = host.name, .gpu = record});
        m_gpuRows[host.name] << lastRow();
    }
}

void CalendarGrid::sumUpInLastRow(const QString &host)
{
    m_rows.last().summed << host;
    m_summaryRows.insert(host, lastRow());
}

QList<int> CalendarGrid::visibleRows() const
{
    QList<int> visible;
    for (int row = std::max(0, rowAt(headerHeight)); row <= std::min(rowAt(height - 1), lastRow()); ++row)
        visible << row;
    return visible;
}

QStringList CalendarGrid::visibleHosts() const
{
    QStringList hosts;
    for (const int row : visibleRows()) {
        if (isGpuRow(row) && !hosts.endsWith(m_rows[row].name))
            hosts << m_rows[row].name;
    }
    return hosts;
}

int CalendarGrid::rowAt(double y) const
{
    return static_cast<int>(std::floor((y - topOf(0)) / rowHeight));
}

QRectF CalendarGrid::cellOf(int row, const Interval &interval) const
{
    const auto x = [this](Instant instant) {
        return std::round(scale.xOf(std::clamp(instant, scale.period.start, scale.period.end)));
    };
    return {QPointF(x(interval.start), topOf(row)), QPointF(x(interval.end), topOf(row + 1))};
}

QList<int> CalendarGrid::rowsOf(const Booking &booking) const
{
    if (m_summaryRows.contains(booking.host))
        return {m_summaryRows.value(booking.host)};
    QList<int> held = gpuRowsOf(booking.host);
    held.removeIf([&](int row) { return !booking.gpuSlots.contains(m_rows[row].gpu.slot); });
    return held;
}

QList<QRectF> CalendarGrid::boxesOf(const Booking &booking) const
{
    constexpr double inset = 2.5;
    constexpr double leastWidth = 3;
    // Years at an hour's zoom would be too wide to rasterise, so a box ends just out of sight.
    const auto x = [this](Instant instant) {
        return std::round(std::clamp(scale.xOf(instant), scale.left - 20, scale.left + scale.width + 20));
    };
    const double left = x(booking.interval.start) + 0.5;
    const double width = std::max(leastWidth, x(booking.interval.end) - 0.5 - left);

    QList<QRectF> boxes;
    int previous = 0;
    for (const int row : rowsOf(booking)) {
        if (boxes.isEmpty() || row != previous + 1)
            boxes.append({left, topOf(row) + inset, width, 0});
        boxes.last().setBottom(topOf(row + 1) - inset);
        previous = row;
    }
    return boxes;
}

QList<Booking> CalendarGrid::bookingsIn(int row, const Calendar &calendar) const
{
    const CalendarRow shown = m_rows.value(row, {CalendarRow::Kind::Group, {}});
    const bool isGpu = shown.kind == CalendarRow::Kind::Gpu;
    QList<Booking> found;
    const auto hasBox = [&](const Booking &booking) {
        if (isGpu)
            return booking.gpuSlots.contains(shown.gpu.slot);
        if (booking.kind == Booking::Kind::Personal)
            return booking.isFor(calendar.caller);
        return std::ranges::none_of(found, [&](const Booking &other) {
            return other.series == booking.series && other.kind == booking.kind && other.interval == booking.interval;
        });
    };
    for (const QString &host : isGpu ? QStringList{shown.name} : shown.summed) {
        for (const Booking &booking : calendar.bookings.on(host, scale.period)) {
            if (booking.interval.overlaps(scale.period) && hasBox(booking))
                found << booking;
        }
    }
    std::ranges::stable_sort(found, {}, [](const Booking &booking) { return booking.interval.start; });
    return found;
}

} // namespace gpudesk
