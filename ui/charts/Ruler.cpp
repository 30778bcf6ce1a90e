#include "ui/charts/Ruler.h"

#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "ui/charts/ChartText.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

using Unit = Lines::Axis::Unit;

/// Nothing that is measured comes near these, and beyond them a label would be wider than its chart.
constexpr double greatestValue = 1e15;
constexpr double leastLogValue = 1e-12;
constexpr double roundingSlack = 1e-9;
/// Between the labels of a horizontal ruler, and between the ticks of a vertical one.
constexpr double leastLabelGap = 30;
constexpr double leastTickGap = 24;
/// More would be clutter at any size.
constexpr int mostTicks = 14;
constexpr double minute = 60;
constexpr double hour = 60 * minute;
constexpr double day = 24 * hour;

/// With no more digits than it has, and never with an exponent.
QString roundNumber(double value)
{
    return formatNumber(QString::number(value, 'g', 10).toDouble());
}

QString roundDuration(double seconds)
{
    if (seconds >= 1 - roundingSlack || seconds == 0)
        return roundNumber(seconds) + " s";
    return seconds * 1e3 >= 1 - roundingSlack ? roundNumber(seconds * 1e3) + " ms" : roundNumber(seconds * 1e6) + " µs";
}

QString shortCount(double count)
{
    if (count >= 1e9)
        return formatFigure(count / 1e9) + " G";
    return count >= 1e6 ? formatFigure(count / 1e6) + " M" : roundNumber(count);
}

/// The multiples of `step` between the two, or none if they are too many.
QList<double> multiplesOf(double step, double from, double to)
{
    QList<double> multiples;
    const double first = std::ceil(from / step - roundingSlack);
    for (int i = 0; (to - from) / step <= mostTicks && (first + i) <= to / step + roundingSlack; ++i)
        multiples << (first + i) * step;
    return multiples;
}

/// 1, 2 and 5 times each power of ten, from the last at or below `from` to the first above `to`.
QList<double> roundValues(double from, double to)
{
    QList<double> values;
    for (int decade = static_cast<int>(std::floor(std::log10(from))); decade <= std::log10(to) + 1; ++decade) {
        for (const int multiple : {1, 2, 5})
            values << multiple * std::pow(10.0, decade);
    }
    return values;
}

QList<double> everyNth(const QList<double> &values, qsizetype n)
{
    QList<double> kept;
    for (qsizetype i = 0; i < values.size(); i += n)
        kept << values[i];
    return kept;
}

} // namespace

Ruler::Ruler(const Lines::Axis &axis, QList<double> values) : m_axis(axis), m_values(std::move(values))
{
    m_values.removeIf([this](double value) { return !canShow(value); });
    if (m_values.isEmpty())
        return;
    std::ranges::sort(m_values);
    m_values.erase(std::unique(m_values.begin(), m_values.end()), m_values.end());
    m_start = positionOf(m_values.first());
    m_end = positionOf(m_values.last());
    if (m_end - m_start <= std::abs(m_end) * roundingSlack) {
        const double room = axis.unit == Unit::Date ? hour : std::max(0.5, isLog() ? 0 : std::abs(m_end) / 2);
        m_start -= room;
        m_end += room;
    }
}

Ruler Ruler::part(double from, double to) const
{
    Ruler ruler = *this;
    ruler.m_start = std::lerp(m_start, m_end, from);
    ruler.m_end = std::lerp(m_start, m_end, to);
    return ruler;
}

bool Ruler::canShow(double value) const
{
    return std::abs(value) <= greatestValue && (!isLog() || value >= leastLogValue);
}

double Ruler::positionOf(double value) const
{
    return isLog() ? std::log10(value) : value;
}

double Ruler::valueAt(double position) const
{
    return isLog() ? std::pow(10, position) : position;
}

bool Ruler::holds(double value) const
{
    return canShow(value) && std::abs(shareOf(value) - 0.5) <= 0.5 + roundingSlack;
}

QList<Ruler::Tick> Ruler::ticks(double length, Qt::Orientation orientation) const
{
    const auto areTooClose = [&](const Tick &first, const Tick &second) {
        const double gap = (shareOf(second.value) - shareOf(first.value)) * length;
        if (orientation == Qt::Vertical)
            return gap < leastTickGap || first.label == second.label;
        return gap < sizeOfText(first.label + second.label).width() / 2 + leastLabelGap || first.label == second.label;
    };
    for (const QList<double> &values : choicesOfTicks()) {
        QList<Tick> ticks;
        for (const double value : values) {
            if (holds(value))
                ticks.append({value, labelOf(value)});
        }
        if (!ticks.isEmpty() && ticks.size() <= mostTicks
            && std::ranges::adjacent_find(ticks, areTooClose) == ticks.end())
            return ticks;
    }
    return {};
}

/// From the finest to the coarsest.
QList<QList<double>> Ruler::choicesOfTicks() const
{
    const double from = valueAt(m_start);
    const double to = valueAt(m_end);
    QList<QList<double>> choices;
    if (m_axis.unit == Unit::Count) // The sizes that were measured say more than round ones.
        choices << m_values << everyNth(m_values, 2) << everyNth(m_values, 3);
    if (m_axis.unit == Unit::Date) {
        for (const double step : {1.0, 10.0, minute, 5 * minute, 15 * minute, hour, 3 * hour, 12 * hour, day, 2 * day,
                                  7 * day, 14 * day, 28 * day, 91 * day, 365 * day, 3650 * day})
            choices << multiplesOf(step, from, to);
    } else if (isLog() && m_end - m_start >= 1) {
        choices << roundValues(from, to);
        for (const int decades : {1, 2, 3, 6, 12}) {
            QList<double> &powers = choices.emplaceBack(multiplesOf(decades, m_start, m_end));
            std::ranges::transform(powers, powers.begin(), [this](double position) { return valueAt(position); });
        }
    } else {
        for (const double step : roundValues((to - from) / mostTicks, to - from)) {
            if (step >= 1 || m_axis.unit != Unit::Count)
                choices << multiplesOf(step, from, to);
        }
    }
    return choices;
}

QString Ruler::labelOf(double value) const
{
    switch (m_axis.unit) {
    case Unit::Number:
        return roundNumber(value);
    case Unit::Count:
        return shortCount(value);
    case Unit::Times:
        return roundNumber(value) + "×";
    case Unit::Percent:
        return roundNumber(value) + " %";
    case Unit::Duration:
        return roundDuration(value);
    case Unit::Date:
        break;
    }
    const double span = m_end - m_start;
    const char *format = span > 5 * day ? "d MMM yyyy" : span > 5 * minute ? "d MMM HH:mm" : "HH:mm:ss";
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(std::llround(value), Qt::UTC), QLatin1String(format));
}

} // namespace gpudesk
