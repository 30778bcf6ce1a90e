#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"
#include "ui/charts/RunCharts.h"
#include "ui/charts/RunExport.h"

#include <QGraphicsLayout>
#include <QGraphicsRectItem>
#include <QGraphicsScene>
#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpudesk {
namespace {

const QString wildName = "<b>RTX</b> & \"Co\" Blackwell Max-Q Workstation Edition 96GB";

Bars barsOf(const BenchRun &run)
{
    return std::get<Bars>(must(ChartKind::named("speedup")).chartOf({run}).plot);
}

/// Speedups from 1000× down to 0.01×.
BenchRun wideRun()
{
    QJsonArray results;
    for (const auto &[workload, seconds] : {std::pair("fast", 0.001), {"<i>even</i>", 1.0}, {"slow", 50.0}}) {
        results << sampleResult(workload, "cpu", "tuned", 1);
        for (const double slowness : {1.0, 1.25}) {
            QJsonObject result =
                sampleResult(workload, slowness == 1 ? "cuda" : "opencl", "tuned", seconds * slowness, seconds * 0.6);
            result["device"] = wildName;
            results << result;
        }
    }
    return sampleRun(results);
}

/// A line for each group: its labels, and the text of each bar.
QStringList linesOf(const Bars &bars)
{
    QStringList lines;
    for (const Bars::Group &group : bars.groups) {
        lines << group.title + ", " + group.subtitle;
        for (const Bars::Bar &bar : group.bars)
            lines.last() += " | " + bar.text.simplified();
    }
    return lines;
}

TEST(Bars, OfALargeRunKeepEachProblemsLargestSizeAndBestDeviceWithTheGreatestFirst)
{
    QJsonArray results;
    for (int workload = 1; workload <= 20; ++workload) {
        for (const int size : {100, 10}) {
            const QString name = QString("w%1").arg(workload);
            results << with(sampleResult(name, "cpu", "tuned", workload), {{"size", size}})
                    << with(sampleResult(name, "cuda", "tuned", 2), {{"size", size}})
                    << with(sampleResult(name, "opencl", "clblast", 1, 3), {{"size", size}});
        }
    }
    const Bars bars = barsOf(sampleRun(results));
    EXPECT_EQ(bars.series().size(), 2);
    ASSERT_EQ(bars.groups.size(), 20);
    EXPECT_EQ(linesOf(bars).first(), "w20 FP32, n = 100 | 20.0× OpenCL, CLBlast | 5.00× with transfers");
}

TEST(Bars, GiveTheUsersKernelASeriesOfItsOwnAndSayWhereItIsWrong)
{
    const auto barsWith = [](std::optional<double> seconds) {
        return barsOf(sampleRun({sampleResult("scale", "cpu", "tuned", 8), sampleResult("scale", "cuda", "tuned", 2),
                                 with(sampleResult("scale", "cuda", "own", seconds), {{"kernel_file", "my.cu"}})}));
    };
    EXPECT_THAT(linesOf(barsWith(1)).at(0), Says("| 4.00× CUDA | 4.00× with transfers | 8.00× CUDA, my.cu"));
    EXPECT_EQ(barsWith(1).series().at(2).title, "Your kernel");
    EXPECT_THAT(linesOf(barsWith(std::nullopt)).at(0), Says("| WRONG ANSWER my.cu"));
}

TEST(Bars, ShowRatesWhereThereIsNoSpeedup)
{
    const Bars bars = barsOf(sampleRun({with(sampleResult("transfer", "cuda", "tuned", 0.5), {{"operation", "up"}}),
                                        with(sampleResult("transfer", "cuda", "tuned", 2), {{"operation", "down"}})}));
    EXPECT_EQ(linesOf(bars).at(1), "transfer down FP32, n = 1,024 | 0.500 GB/s CUDA");
    EXPECT_EQ(bars.groups[1].bars.at(0).value, 25);
}

struct Export : testing::Test
{
    QString exported(const QString &name)
    {
        must(exportRun(wideRun(), folder.filePath(name)));
        return folder.filePath(name);
    }

    static auto isTheChartsText()
    {
        return AllOf(Says("Speedup over the CPU"), Says(wildName), Says("<i>even</i>"), Says("1,000× CUDA"),
                     Says("0.0200× CUDA"), Says("OpenCL with transfers"), Not(Says("...")));
    }

    QTemporaryDir folder;
};

TEST_F(Export, PngIsOnWhiteWhateverTheTheme)
{
    Theme::dark().apply();
    const QImage image(exported("chart.PNG"));
    EXPECT_EQ(image.width(), 1800);
    EXPECT_EQ(image.pixelColor(2, 2), Qt::white);
    QSet<QRgb> colors;
    for (int y = 0; y < image.height(); y += 4) {
        for (int x = 0; x < image.width(); x += 4)
            colors << (image.pixel(x, y) & 0xffffff);
    }
    EXPECT_TRUE(colors.contains({0x0072b2, 0x56b4e9, 0xd55e00, 0xf0b445}));
}

TEST_F(Export, SvgHoldsRealTextAndNoPicture)
{
    const QByteArray svg = contentsOf(exported("chart.svg"));
    QXmlStreamReader xml(svg);
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters)
            text += xml.text();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(text.simplified(), isTheChartsText());
    EXPECT_FALSE(svg.contains("<image"));
}

TEST_F(Export, PdfHoldsRealTextAndNoPicture)
{
    const QString pdf = exported("chart.pdf");
    EXPECT_THAT(QString::fromUtf8(runTool("pdftotext", {"-layout", pdf, "-"})).simplified(), isTheChartsText());
    EXPECT_FALSE(contentsOf(pdf).contains("/Subtype /Image"));
}

TEST_F(Export, SaysWhyItCannotAndLeavesTheEarlierFile)
{
    EXPECT_THAT(outcomeOf(exportRun(wideRun(), folder.filePath("chart.bmp"))), Says(".png, .svg"));
    EXPECT_THAT(outcomeOf(exportRun(wideRun(), folder.filePath("nowhere/chart.png"))), Says("no folder"));
    putFile(folder.filePath("chart.png"), "earlier");
    EXPECT_THAT(outcomeOf(exportRun({}, folder.filePath("chart.png"))), Says("needs a verified result"));
    EXPECT_EQ(contentsOf(folder.filePath("chart.png")), "earlier");
}

} // namespace
} // namespace gpudesk
