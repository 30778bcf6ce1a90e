#pragma once

#include "core/booking/Calendar.h"
#include "ui/calendar/TimeScale.h"

#include <QRectF>
#include <QSet>

namespace gpudesk {

struct CalendarRow
{
    enum class Kind { Group, Host, Gpu, Summary };

    Kind kind = Kind::Gpu;
    QString name;   ///< The host's, or else the group's.
    QString note{}; ///< A word or two beside a heading.
    bool folded = false;
    GpuRecord gpu{};
    QString excuse{};     ///< Why a host has no rows.
    QStringList summed{}; ///< The hosts that are folded into this row.

    bool isOfGroup() const { return kind == Kind::Group || kind == Kind::Summary; }
    /// Names the heading that folds this row, in a set of folded ones.
    QString foldKey() const { return isOfGroup() ? groupKey(name) : hostKey(name); }
    static QString groupKey(const QString &group) { return "group " + group; }
    static QString hostKey(const QString &host) { return "host " + host; }
};

/// A place in the calendar. It stays the same while the view scrolls and zooms.
struct Spot
{
    int row = 0;
    Instant instant;
};

/// Where everything of the calendar is on screen: a row for each GPU under its host, and time across.
class CalendarGrid
{
public:
    static constexpr int labelWidth = 264;
    static constexpr int headerHeight = 42;
    static constexpr int rowHeight = 28;

    TimeScale scale;
    int scrolledBy = 0;
    int height = 0;

    /// The `hosts` of a group must be together.
    void setRows(const QList<LabHost> &hosts, const GpuTable &gpus, const QSet<QString> &folded);
    const QList<CalendarRow> &rows() const { return m_rows; }
    int lastRow() const { return static_cast<int>(m_rows.size()) - 1; }
    int contentHeight() const { return headerHeight + static_cast<int>(m_rows.size()) * rowHeight; }

    QRectF bounds() const { return {0, 0, scale.left + scale.width, static_cast<double>(height)}; }
    QRectF timeArea() const { return bounds().adjusted(scale.left, headerHeight, 0, 0); }
    QList<int> visibleRows() const;
    /// Those with a GPU's row on screen.
    QStringList visibleHosts() const;

    double topOf(int row) const { return headerHeight + row * rowHeight - scrolledBy; }
    /// It may lie before the first row or after the last.
    int rowAt(double y) const;
    Spot spotAt(QPointF point) const { return {rowAt(point.y()), scale.instantAt(point.x())}; }
    /// What of `interval` is on screen, over the whole height of a row.
    QRectF cellOf(int row, const Interval &interval) const;

    bool isGpuRow(int row) const { return row >= 0 && row <= lastRow() && m_rows[row].kind == CalendarRow::Kind::Gpu; }
    /// Ascending and adjacent. None if the host is folded away.
    QList<int> gpuRowsOf(const QString &host) const { return m_gpuRows.value(host); }
    /// Those of its GPUs, or else the one that its host is folded into.
    QList<int> rowsOf(const Booking &booking) const;
    /// One box for each run of adjacent rows.
    QList<QRectF> boxesOf(const Booking &booking) const;

    /// Those that have a box in the row, by start. A summary has one for each class and maintenance window, however
    /// many hosts it takes, and for the caller's own bookings.
    QList<Booking> bookingsIn(int row, const Calendar &calendar) const;

private:
    bool addHeading(CalendarRow heading, const QSet<QString> &folded);
    void addHost(const LabHost &host, const QList<GpuRecord> &records, const QSet<QString> &folded);
    void sumUpInLastRow(const QString &host);

    QList<CalendarRow> m_rows;
    QHash<QString, QList<int>> m_gpuRows;
    QHash<QString, int> m_summaryRows;
};

} // namespace gpudesk
