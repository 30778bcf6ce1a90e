#include "tests/ui/charts/ChartTesting.h"
#include "ui/charts/ChartPage.h"
#include "ui/charts/Ruler.h"

#include <QGraphicsItem>

namespace gpudesk {
namespace {

struct Drawn
{
    QString text;
    QRectF box;
};

QList<Drawn> textsOn(const ChartPage &page)
{
    QList<Drawn> texts;
    for (const QGraphicsItem *item : page.scene().items()) {
        const auto *text = qgraphicsitem_cast<const QGraphicsSimpleTextItem *>(item);
        if (text && text->isVisible() && !text->text().isEmpty())
            texts.append({text->text().remove('\n'), text->sceneBoundingRect()});
    }
    return texts;
}

/// Those that Qt Charts drew in the colour of a series.
QList<QRectF> barsOn(const ChartPage &page, const QColor &color)
{
    QList<QRectF> bars;
    for (const QGraphicsItem *item : page.scene().items()) {
        const auto *bar = qgraphicsitem_cast<const QGraphicsRectItem *>(item);
        if (bar && bar->isVisible() && bar->brush() == QBrush(color) && bar->rect().width() > 0.5)
            bars << bar->sceneBoundingRect();
    }
    return bars;
}

/// All that the chart has to say.
QStringList wordsOf(const Chart &chart)
{
    QStringList words{chart.title};
    for (const Chart::Caption &caption : chart.captions + chart.notes)
        words << caption.text;
    if (const auto *bars = std::get_if<Bars>(&chart.plot)) {
        words << bars->axisTitle;
        for (const Bars::Group &group : bars->groups) {
            words << group.title << group.subtitle;
            for (const Bars::Bar &bar : group.bars)
                words << bar.text << bar.series.title;
        }
        return words;
    }
    const Lines &lines = std::get<Lines>(chart.plot);
    words << lines.x.title << lines.y.title;
    for (const Lines::Series &series : lines.series) {
        words << series.title;
        for (const Lines::Point &point : series.points)
            words << point.label;
    }
    for (const Lines::Mark &mark : lines.marks)
        words << mark.text;
    return words;
}

/// What is missing, outside the page, over another text or over a bar.
QStringList flawsOf(const Chart &chart, const ChartPage &page)
{
    QStringList flaws;
    const QList<Drawn> texts = textsOn(page);
    for (const QString &words : wordsOf(chart)) {
        if (std::ranges::none_of(texts, [&](const Drawn &drawn) { return drawn.text.contains(words); }))
            flaws << "missing: " + words;
    }
    QList<Drawn> obstacles;
    if (const auto *bars = std::get_if<Bars>(&chart.plot)) {
        for (const Bars::Series &series : bars->series()) {
            for (const QRectF &bar : barsOn(page, series.color))
                obstacles.append({"a bar", bar});
        }
    }
    for (const Drawn &drawn : texts) {
        if (!page.scene().sceneRect().contains(drawn.box))
            flaws << "clipped: " + drawn.text;
        for (const Drawn &other : std::as_const(obstacles)) {
            if (other.box.intersects(drawn.box.adjusted(0, 0.5, 0, -0.5))) // Lines of text may touch.
                flaws << drawn.text + " over " + other.text;
        }
        obstacles << drawn;
    }
    return flaws;
}

struct EveryChart : testing::TestWithParam<int>
{};

TEST_P(EveryChart, ShowsAllItsWordsWholeAndApartAtAnySize)
{
    const ChartSource source = richSource(GetParam());
    for (const ChartKind &kind : ChartKind::all()) {
        const Chart chart = kind.chartOf(source);
        ASSERT_FALSE(chart.isEmpty()) << qPrintable(kind.name);
        EXPECT_THAT(wordsOf(chart), Contains(Says(wildName))) << qPrintable(kind.name);
        for (const std::optional<QSizeF> size : {std::optional<QSizeF>(), {{300, 200}}, {{500, 1200}}, {{1920, 400}}}) {
            EXPECT_EQ(flawsOf(chart, ChartPage(chart, size)), QStringList())
                << qPrintable(kind.name) << " at a width of " << size.value_or(QSizeF()).width();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Workloads, EveryChart, testing::Values(1, 16), testing::PrintToStringParamName());

TEST(BarPlot, DrawsEachBarFromOneToItsTickAndItsTextBesideIt)
{
    const Bars::Series series{"Kernel", ink::blue};
    const ChartPage page({"Title", Bars{"Axis",
                                        Bars::Scale::Speedup,
                                        {{"a", {}, {{series, 1000, "fast"}}}, {"b", {}, {{series, 0.01, "slow"}}}}}});
    const QList<Drawn> texts = textsOn(page);
    const auto boxOf = [&](const QString &text) {
        const auto found = std::ranges::find(texts, text, &Drawn::text);
        return found == texts.end() ? QRectF() : found->box;
    };
    QList<QRectF> bars = barsOn(page, series.color);
    ASSERT_EQ(bars.size(), 2);
    std::ranges::sort(bars, {}, &QRectF::top);
    EXPECT_NEAR(bars[0].left(), boxOf("1×").center().x(), 1.5);
    EXPECT_NEAR(bars[0].right(), boxOf("1,000×").center().x(), 1.5);
    EXPECT_NEAR(bars[1].left(), boxOf("0.01×").center().x(), 1.5);
    EXPECT_NEAR(bars[0].center().y(), boxOf("fast").center().y(), 1.5);
    EXPECT_NEAR(bars[1].center().y(), boxOf("slow").center().y(), 1.5);
}

TEST(Plot, LeavesOutValuesThatMakeNoSense)
{
    const QList<double> values{0, -1, 1e300, 1e-300, qInf(), qQNaN(), 3};
    for (const auto scale : {Lines::Axis::Scale::Linear, Lines::Axis::Scale::Log}) {
        Lines lines{{"x", scale}, {"y", scale}, {{"series", ink::blue}}};
        Bars bars{"x", scale == Lines::Axis::Scale::Log ? Bars::Scale::Speedup : Bars::Scale::Linear, {}};
        for (const double value : values) {
            lines.series[0].points.append({value, value, {}, Spread{value, value}});
            bars.groups.append({"group", {}, {{{"series", ink::blue}, value, "text", {}, Spread{value, value}}}});
        }
        for (const Chart &chart : {Chart{"Lines", lines}, Chart{"Bars", bars}})
            EXPECT_EQ(flawsOf(chart, ChartPage(chart)), QStringList());
    }
}

TEST(Ruler, NamesAsManyRoundValuesAsFit)
{
    using Scale = Lines::Axis::Scale;
    using Unit = Lines::Axis::Unit;
    const auto labelsOf = [](Scale scale, Unit unit, const QList<double> &values, double length) {
        QStringList labels;
        for (const Ruler::Tick &tick : Ruler({{}, scale, unit}, values).ticks(length, Qt::Vertical))
            labels << tick.label;
        return labels.join('|');
    };
    EXPECT_EQ(labelsOf(Scale::Log, Unit::Times, {0.5, 10}, 400), "0.5×|1×|2×|5×|10×");
    EXPECT_EQ(labelsOf(Scale::Log, Unit::Times, {0.01, 1000}, 100), "0.01×|1×|100×");
    EXPECT_EQ(labelsOf(Scale::Log, Unit::Times, {0.9, 1.3}, 200), "0.9×|1×|1.1×|1.2×|1.3×");
    EXPECT_EQ(labelsOf(Scale::Log, Unit::Duration, {1e-4, 1}, 200), "100 µs|1 ms|10 ms|100 ms|1 s");
    EXPECT_EQ(labelsOf(Scale::Log, Unit::Count, {512, 4096, 1 << 24}, 400), "512|4,096|16.8 M");
    EXPECT_EQ(labelsOf(Scale::Linear, Unit::Percent, {0, 100}, 100), "0 %|50 %|100 %");
    EXPECT_EQ(labelsOf(Scale::Linear, Unit::Date, {0, 14 * 86400}, 100), "1 Jan 1970|8 Jan 1970|15 Jan 1970");
}

} // namespace
} // namespace gpudesk
