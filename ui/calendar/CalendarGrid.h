#pragma once

#include "core/booking/Booking.h"
#include "ui/calendar/TimeScale.h"

#include <QRectF>
#include <QSet>

namespace gpudesk {

struct CalendarRow
{
    enum class Kind { Group, Host, Gpu };

    Kind kind = Kind::Gpu;
    QString name; ///< The group's, or else the host's.
    QString note; ///< A word or two beside a heading.
    bool folded = false;
    GpuRecord gpu;
    QString excuse{}; ///< Why a host has no rows.

    /// Tells the headings apart in a set of folded ones.
    QString foldKey() const { return (kind == Kind::Group ? "group " : "host ") + name; }
};

/// Where everything of the calendar is on screen: a row for each GPU under its host, and time across.
class CalendarGrid
{
public:
    static constexpr int labelWidth = 230;
    static constexpr int headerHeight = 34;
    static constexpr int rowHeight = 28;

    TimeScale scale;
    int scrolledBy = 0;

    void setRows(const Lab &lab, const GpuTable &gpus, const QSet<QString> &folded);
    const QList<CalendarRow> &rows() const { return m_rows; }
    int contentHeight() const { return headerHeight + static_cast<int>(m_rows.size()) * rowHeight; }

    double topOf(int row) const { return headerHeight + row * rowHeight - scrolledBy; }
    /// It may lie before the first row or after the last.
    int rowAt(double y) const;
    bool isGpuRow(int row) const
    {
        return row >= 0 && row < m_rows.size() && m_rows[row].kind == CalendarRow::Kind::Gpu;
    }
    /// Ascending and adjacent. None if the host is folded away.
    QList<int> gpuRowsOf(const QString &host) const { return m_gpuRows.value(host); }
    QList<int> rowsOf(const Booking &booking) const;
    /// One box for each run of adjacent rows.
    QList<QRectF> boxesOf(const Booking &booking) const;

private:
    QList<CalendarRow> m_rows;
    QHash<QString, QList<int>> m_gpuRows;
};

} // namespace gpudesk
