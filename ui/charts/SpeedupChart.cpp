#include "ui/charts/SpeedupChart.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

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
constexpr int thickestBar = 24;
/// The share of a group's height that its bars may fill.
constexpr double barShare = 0.8;
/// The legend, the axis and its title.
constexpr int furnitureHeight = 120;
constexpr int legendHeight = 38;
constexpr int labelGap = 5;
/// Beyond this many, only the powers of ten are labelled, and for a while the ends.
constexpr int mostTicks = 8;

/// From Okabe and Ito's palette, which stays apart under every common colour blindness, and in grey.
QColor barColor(const QString &backend, bool withTransfers)
{
    if (backend == "cuda")
        return withTransfers ? 0x56b4e9 : 0x0072b2;
    return withTransfers ? 0xf0b445 : 0xd55e00;
}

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

QString barText(const Comparison::Entry &entry, double speedup, bool withTransfers)
{
    const BenchResult &result = entry.result;
    QString what = result.variant == "tuned" ? result.backendTitle() : result.implementationTitle();
    if (!result.disturbance.isEmpty())
        what = Tr::tr("%1 (disturbed)").arg(what);
    return QString("%1×  %2").arg(formatFigure(speedup), withTransfers ? Tr::tr("with transfers") : what);
}

} // namespace

QFont chartFont(int pixelSize, QFont::Weight weight)
{
    QFont font = themeFont(pixelSize, weight);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

SpeedupChart::SpeedupChart(const QList<Comparison> &comparisons, const Theme &theme)
    : m_theme(theme), m_series(new QHorizontalBarSeries(this)), m_parityLine(new QGraphicsLineItem(this))
{
    const QList<Group> groups = groupsOf(comparisons);
    m_groupCount = static_cast<int>(groups.size());
    // Qt stacks sets and categories from the bottom up.
    for (const QString backend : {"opencl", "cuda"}) {
        addBars(groups, backend, true);
        addBars(groups, backend, false);
    }
    addSeries(m_series);
    addAxes(groups);

    double widestLabel = 0;
    for (const BarLabel &label : std::as_const(m_labels))
        widestLabel = std::max(widestLabel, label.item->boundingRect().width());
    setMargins({0, legendHeight, static_cast<int>(widestLabel) + labelGap, 0});
    layout()->setContentsMargins(0, 0, 0, 0);
    setBackgroundVisible(false);
    setUpLegend();
    m_parityLine->setPen(QPen(theme.muted, 1.5));
    m_parityLine->setZValue(10);
    connect(this, &QChart::plotAreaChanged, this, &SpeedupChart::placeLabels);
}

int SpeedupChart::leastHeight() const
{
    return furnitureHeight + static_cast<int>(m_groupCount * std::max(m_series->count(), 3) * thinnestBar / barShare);
}

int SpeedupChart::bestHeight() const
{
    return furnitureHeight
           + static_cast<int>(m_groupCount * std::max(m_series->count(), 3) * thickestBar * 0.8 / barShare);
}

QList<SpeedupChart::Group> SpeedupChart::groupsOf(const QList<Comparison> &comparisons)
{
    QList<Group> groups;
    for (const Comparison &comparison : comparisons) {
        QList<Group> ofProblem;
        QHash<QString, int> devicesSeen;
        for (const Comparison::Entry &entry : comparison.entries) {
            const int place = devicesSeen[entry.result.backend]++;
            ofProblem.resize(std::max<qsizetype>(ofProblem.size(), place + 1));
            ofProblem[place].entries.insert(entry.result.backend, entry);
        }
        for (Group &group : ofProblem) {
            QStringList lines{comparison.problem.workloadTitle(), "n = " + QLocale().toString(comparison.problem.size)};
            for (const Comparison::Entry &entry : std::as_const(group.entries))
                lines.last() += ofProblem.size() > 1 ? ", " + entry.result.deviceId : QString();
            // Qt Charts renders labels as HTML.
            group.label = QString("<div align=right><span style='font-weight: 600'>%1</span><br>%2</div>")
                              .arg(lines[0].toHtmlEscaped(), lines[1].toHtmlEscaped());
            groups.prepend(group);
        }
    }
    return groups;
}

void SpeedupChart::addBars(const QList<Group> &groups, const QString &backend, bool withTransfers)
{
    QList<qreal> values(groups.size());
    QString title;
    for (int i = 0; i < groups.size(); ++i) {
        const Comparison::Entry entry = groups[i].entries.value(backend);
        const std::optional<double> speedup = withTransfers ? entry.speedup.withTransfers : entry.speedup.kernelOnly;
        if (!(speedup > 0.0) || std::isinf(*speedup))
            continue;
        values[i] = std::log10(*speedup);
        title = entry.result.backendTitle();
        auto *item = new QGraphicsSimpleTextItem(barText(entry, *speedup, withTransfers), this);
        item->setFont(chartFont(11));
        item->setBrush(withTransfers ? m_theme.muted : m_theme.text);
        item->setZValue(11);
        m_labels.append({item, i, m_series->count(), values[i]});
    }
    if (title.isEmpty())
        return;
    auto *set = new QBarSet((withTransfers ? Tr::tr("%1 with transfers") : Tr::tr("%1 kernel only")).arg(title));
    set->append(values);
    set->setColor(barColor(backend, withTransfers));
    set->setBorderColor(m_theme.surface);
    m_series->append(set);
}

void SpeedupChart::addAxes(const QList<Group> &groups)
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
    speedups->setTitleText(Tr::tr("Times as fast as the best CPU version (log scale)"));
    speedups->setTitleFont(chartFont(11));
    speedups->setTitleBrush(m_theme.muted);
    speedups->setLabelsColor(m_theme.muted);
    speedups->setGridLineColor(m_theme.border);

    auto *problems = new QBarCategoryAxis(this);
    for (const Group &group : groups)
        problems->append(group.label);
    problems->setLabelsColor(m_theme.text);
    problems->setGridLineVisible(false);

    addAxis(speedups, Qt::AlignBottom);
    addAxis(problems, Qt::AlignLeft);
    for (QAbstractAxis *axis : axes()) {
        axis->setLabelsFont(chartFont(11));
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        m_series->attachAxis(axis);
    }
    speedups->setRange(std::log10(ticks.first()), std::log10(ticks.last()));
}

void SpeedupChart::setUpLegend()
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

void SpeedupChart::placeLabels()
{
    const QRectF area = plotArea();
    if (m_labels.isEmpty() || area.isEmpty())
        return;
    const auto *speedups = static_cast<QValueAxis *>(axes(Qt::Horizontal).constFirst());
    const auto xOf = [&](double value) {
        return area.left() + area.width() * (value - speedups->min()) / (speedups->max() - speedups->min());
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
    m_parityLine->setLine(xOf(0), area.top(), xOf(0), area.bottom());
}

} // namespace gpudesk
