#pragma once

#include "ui/charts/Chart.h"

namespace gpudesk {

/**
 * The arithmetic of an axis: its range, where a value lies on it, and which round values it names.
 *
 * A position is a value, or on a logarithmic ruler its logarithm. Qt Charts gets only positions, on linear axes, since
 * bars on its own logarithmic axis cannot grow from the middle.
 */
class Ruler
{
public:
    struct Tick
    {
        double value;
        QString label;
    };

    /// Just long enough for those of `values` that it can show, and never without length.
    Ruler(const Lines::Axis &axis, QList<double> values);

    /// Longer at each end by a share of its length.
    Ruler padded(double before, double after) const { return part(-before, 1 + after); }
    /// What lies between two shares of its length.
    Ruler part(double from, double to) const;

    /// Not what is missing or absurd, nor on a logarithmic ruler what is not positive.
    bool canShow(double value) const;
    double positionOf(double value) const;
    double start() const { return m_start; }
    double end() const { return m_end; }
    /// 0 at the start and 1 at the end.
    double shareOf(double value) const { return (positionOf(value) - m_start) / (m_end - m_start); }
    bool holds(double value) const;

    /// As many as fit `length` pixels with no label near another.
    QList<Tick> ticks(double length, Qt::Orientation orientation) const;

private:
    bool isLog() const { return m_axis.scale == Lines::Axis::Scale::Log; }
    double valueAt(double position) const;
    QList<QList<double>> choicesOfTicks() const;
    QString labelOf(double value) const;

    Lines::Axis m_axis;
    QList<double> m_values;
    double m_start = 0;
    double m_end = 1;
};

} // namespace gpudesk
