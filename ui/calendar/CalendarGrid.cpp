#include "ui/calendar/CalendarGrid.h"

#include "core/base/Tr.h"

#include <cmath>

namespace gpudesk {

void CalendarGrid::setRows(const Lab &lab, const GpuTable &gpus, const QSet<QString> &folded)
{
    m_rows.clear();
    m_gpuRows.clear();
    const auto addHeading = [&](CalendarRow::Kind kind, const QString &name, const QString &note) {
        CalendarRow &row = m_rows.emplaceBack(CalendarRow{kind, name, note, false, {}});
        row.folded = folded.contains(row.foldKey());
        return row.folded;
    };

    QString group;
    bool groupIsFolded = false;
    for (const LabHost &host : lab.hostsByGroup()) {
        if (std::exchange(group, host.group) != host.group) {
            const auto size = static_cast<int>(std::ranges::count(lab.hosts, group, &LabHost::group));
            groupIsFolded = addHeading(CalendarRow::Kind::Group, group, Tr::tr("%n host(s)", nullptr, size));
        }
        const QList<GpuRecord> records = gpus.of(host.name);
        if (groupIsFolded || addHeading(CalendarRow::Kind::Host, host.name, policyWord(host.booking)))
            continue;
        if (records.isEmpty())
            m_rows.last().excuse =
                Tr::tr("No GPU is known. See the Hosts screen, or declare its cards in the lab file.");
        for (const GpuRecord &record : records) {
            m_gpuRows[host.name] << static_cast<int>(m_rows.size());
            m_rows.append({CalendarRow::Kind::Gpu, host.name, {}, false, record});
        }
    }
}

int CalendarGrid::rowAt(double y) const
{
    return static_cast<int>(std::floor((y - topOf(0)) / rowHeight));
}

QList<int> CalendarGrid::rowsOf(const Booking &booking) const
{
    QList<int> held = gpuRowsOf(booking.host);
    held.removeIf([&](int row) { return !booking.gpuSlots.contains(m_rows[row].gpu.slot); });
    return held;
}

QList<QRectF> CalendarGrid::boxesOf(const Booking &booking) const
{
    constexpr double inset = 2.5;
    constexpr double leastWidth = 3;
    const double left = std::round(scale.xOf(booking.interval.start)) + 0.5;
    const double width = std::max(leastWidth, std::round(scale.xOf(booking.interval.end)) - 0.5 - left);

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

} // namespace gpudesk
