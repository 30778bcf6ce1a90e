#include "ui/charts/BarChart.h"

#include "core/base/Text.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QGraphicsLineItem>
#include <QHorizontalBarSeries>
#include <QLegendMarker>

#include <cmath>

namespace gpudesk {
namespace {

constexpr int thinnestBar = 13;
constexpr int usualBar = 19;
constexpr int thickestBar = 24;
/// The two lines of a group's label.
constexpr int leastGroupHeight = 32;
/// The share of a group's height that its bars may fill.
constexpr double barShare = 0.8;
/// The legend, the axis and its title.
constexpr int furnitureHeight = 120;
constexpr int legendHeight = 38;
constexpr int labelGap = 5;
/// Beyond this many, only the powers of ten are labelled, and for a while the ends.
constexpr int mostTicks = 8;

/// Round speedups, from the last at or below `lowest` to the first at or above `highest`.
QList<double> ticksAround(double lowest, double highest)
{
    QList<double> ticks;
    for (int decade = static_cast<int>(std::floor(std::log10(lowest)));; ++decade) {
        for (const int multiple : {1, 2, 5}) {
            const double tick = multiple * std::pow(10.0, decade);
            if (tick <= lowest)
                ticks.clear();
            ticks << tick;
            if (tick >= highest)
                return ticks;
        }
    }
}

/// Qt Charts renders labels as HTML, and drops one that repeats another.
QString groupLabel(const Bars::Group &group, qsizetype index)
{
    return QString("<!--%1--><div align=right><span style='font-weight: 600'>%2</span><br>%3</div>")
        .arg(QString::number(index), group.title.toHtmlEscaped(), group.subtitle.toHtmlEscaped());
}

} // namespace

QFont chartFont(int pixelSize, QFont::Weight weight)
{
    QFont font = themeFont(pixelSize, weight);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

BarChart::BarChart(const Bars &bars, const Theme &theme)
    : m_theme(theme), m_series(new QHorizontalBarSeries(this)), m_baseLine(new QGraphicsLineItem(this)),
      m_groupCount(static_cast<int>(bars.groups.size()))
{
    // Qt stacks sets and categories from the bottom up.
    const QList<Bars::Series> series = bars.series();
    for (qsizetype i = series.size() - 1; i >= 0; --i)
        addSet(bars, series[i]);
    addSeries(m_series);
    addAxes(bars);

    double widestLabel = 0;
    for (const BarLabel &label : std::as_const(m_labels))
        widestLabel = std::max(widestLabel, label.item->boundingRect().width());
    setMargins({0, legendHeight, static_cast<int>(widestLabel) + labelGap, 0});
    layout()->setContentsMargins(0, 0, 0, 0);
    setBackgroundVisible(false);
    setUpLegend();
    m_baseLine->setPen(QPen(theme.muted, 1.5));
    m_baseLine->setZValue(10);
    connect(this, &QChart::plotAreaChanged, this, &BarChart::placeLabels);
}

int BarChart::leastHeight() const
{
    return heightWith(thinnestBar);
}

int BarChart::bestHeight() const
{
    return heightWith(usualBar);
}

int BarChart::heightWith(int barHeight) const
{
    const int groupHeight = static_cast<int>(std::ceil(m_series->count() * barHeight / barShare));
    return furnitureHeight + m_groupCount * std::max(groupHeight, leastGroupHeight);
}

void BarChart::addSet(const Bars &bars, const Bars::Series &series)
{
    QList<qreal> values(m_groupCount);
    for (int row = 0; row < m_groupCount; ++row) {
        const QList<Bars::Bar> &ofGroup = bars.groups[m_groupCount - 1 - row].bars;
        const auto bar = std::ranges::find(ofGroup, series, &Bars::Bar::series);
        if (bar == ofGroup.end())
            continue;
        if (bar->value > 0.0 && std::isfinite(*bar->value))
            values[row] = bars.scale == Bars::Scale::Speedup ? std::log10(*bar->value) : *bar->value;
        auto *item = new QGraphicsSimpleTextItem(printable(bar->text), this);
        item->setFont(chartFont(11, bar->tone == Tone::Bad ? QFont::DemiBold : QFont::Normal));
        item->setBrush(bar->tone ? m_theme.colorOf(*bar->tone) : m_theme.text);
        item->setZValue(11);
        m_labels.append({item, row, m_series->count(), values[row]});
    }
    auto *set = new QBarSet(series.title);
    set->append(values);
    set->setColor(series.color);
    set->setBorderColor(m_theme.surface);
    m_series->append(set);
}

QValueAxis *BarChart::makeSpeedupAxis()
{
    double lowest = 0;
    double highest = 0.01;
    for (const BarLabel &label : std::as_const(m_labels)) {
        lowest = std::min(lowest, label.value);
        highest = std::max(highest, label.value);
    }
    const QList<double> ticks = ticksAround(std::pow(10, lowest), std::pow(10, highest));
    auto *speedups = new QCategoryAxis(this);
    speedups->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    speedups->setStartValue(std::log10(ticks.first()) - 1);
    for (const double tick : ticks) {
        const int decade = static_cast<int>(std::floor(std::log10(tick * 1.01)));
        const bool isPowerOfTen = tick < 1.5 * std::pow(10.0, decade);
        const bool isEnd = tick == ticks.first() || tick == ticks.last();
        if (isPowerOfTen || ticks.size() <= (isEnd ? mostTicks * 3 / 2 : mostTicks))
            speedups->append(QLocale().toString(tick, 'f', std::max(0, -decade)) + "×", std::log10(tick));
    }
    speedups->setRange(std::log10(ticks.first()), std::log10(ticks.last()));
    return speedups;
}

QValueAxis *BarChart::makePercentAxis()
{
    auto *shares = new QValueAxis(this);
    shares->setRange(0, 100);
    shares->setLabelFormat("%.0f %%");
    return shares;
}

void BarChart::addAxes(const Bars &bars)
{
    QValueAxis *values = bars.scale == Bars::Scale::Speedup ? makeSpeedupAxis() : makePercentAxis();
    values->setTitleText(bars.axisTitle);
    values->setTitleFont(chartFont(11));
    values->setTitleBrush(m_theme.muted);
    values->setLabelsColor(m_theme.muted);
    values->setGridLineColor(m_theme.border);

    auto *groups = new QBarCategoryAxis(this);
    for (qsizetype i = bars.groups.size() - 1; i >= 0; --i)
        groups->append(groupLabel(bars.groups[i], i));
    groups->setLabelsColor(m_theme.text);
    groups->setGridLineVisible(false);

    const auto [lowest, highest] = std::pair(values->min(), values->max()); // Attaching an axis resets its range.
    addAxis(values, Qt::AlignBottom);
    addAxis(groups, Qt::AlignLeft);
    for (QAbstractAxis *axis : axes()) {
        axis->setLabelsFont(chartFont(11));
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        m_series->attachAxis(axis);
    }
    values->setRange(lowest, highest);
}

void BarChart::setUpLegend()
{
    legend()->setAlignment(Qt::AlignTop);
    legend()->detachFromChart(); // Attached, it could not use the margin that is kept for the labels.
    legend()->setFont(chartFont(11));
    legend()->setLabelColor(m_theme.text);
    // In the order of the bars from the top down. A detached legend ignores setReverseMarkers().
    QList<QBarSet *> sets = m_series->barSets();
    for (QLegendMarker *marker : legend()->markers()) {
        const QBarSet *set = sets.takeLast();
        marker->setLabel(set->label());
        marker->setBrush(set->brush());
        marker->setPen(set->brush().color());
    }
}

void BarChart::placeLabels()
{
    const QRectF area = plotArea();
    if (m_labels.isEmpty() || area.isEmpty())
        return;
    const auto *values = static_cast<QValueAxis *>(axes(Qt::Horizontal).constFirst());
    const auto xOf = [&](double value) {
        return area.left() + area.width() * (value - values->min()) / (values->max() - values->min());
    };
    const double groupHeight = area.height() / m_groupCount;
    const double barHeight = std::min<double>(thickestBar, groupHeight * barShare / m_series->count());
    m_series->setBarWidth(barHeight * m_series->count() / groupHeight);

    // A bar that grows to the left has its label across the line, where its row is empty.
    for (const BarLabel &label : std::as_const(m_labels)) {
        const double y =
            area.bottom() - (label.group + 0.5) * groupHeight - (label.set + 0.5 - m_series->count() / 2.0) * barHeight;
        label.item->setPos(xOf(std::max(0.0, label.value)) + labelGap, y - label.item->boundingRect().height() / 2);
    }
    legend()->setGeometry(0, 0, size().width(), legendHeight);
    m_baseLine->setLine(xOf(0), area.top(), xOf(0), area.bottom());
}

} // namespace gpudesk
