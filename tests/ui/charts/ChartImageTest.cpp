#include "ui/charts/ChartImage.h"
#include "tests/ui/charts/ChartTesting.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpudesk {
namespace {

struct ChartImage : testing::Test
{
    QString exported(const QString &name, const ImageOptions &options = {})
    {
        must(exportChart(chart, folder.filePath(name), options));
        return folder.filePath(name);
    }

    static auto isTheChartsText()
    {
        return AllOf(Says("Speedup over the CPU"), Says(wildName), Says("<i>first</i>"), Says("1,000× CUDA"),
                     Says("0.0100× CUDA"), Says("OpenCL with transfers"), Not(Says("…")));
    }

    Chart chart = chartNamed("speedup", richSource(1));
    QTemporaryDir folder;
};

QString textOfSvg(const QByteArray &svg)
{
    QXmlStreamReader xml(svg);
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters)
            text += xml.text();
    }
    EXPECT_FALSE(xml.hasError()) << qPrintable(xml.errorString());
    return text.simplified();
}

TEST_F(ChartImage, PngIsOnWhiteWhateverTheTheme)
{
    Theme::dark().apply();
    const QImage image(exported("chart.PNG"));
    Theme::light().apply();
    EXPECT_EQ(image.width(), 1800);
    EXPECT_EQ(image.pixelColor(2, 2), Qt::white);
    QSet<QRgb> colors;
    for (int y = 0; y < image.height(); y += 4) {
        for (int x = 0; x < image.width(); x += 4)
            colors << (image.pixel(x, y) & 0xffffff);
    }
    EXPECT_TRUE(colors.contains({0x0072b2, 0x56b4e9, 0xd55e00, 0xf0b445}));
}

TEST_F(ChartImage, HasTheSizeAndResolutionThatWereAskedFor)
{
    const ImageOptions options = must(ImageOptions::parse("1500x1200", "300"));
    const QImage image(exported("chart.png", options));
    EXPECT_EQ(image.size(), QSize(1500, 1200));
    EXPECT_NEAR(image.dotsPerMeterX() * 0.0254, 300, 0.1);
    EXPECT_EQ(QImage(exported("chart.png", {.dpi = 96})).width(), 900);
    EXPECT_TRUE(contentsOf(exported("chart.svg", options)).contains(R"(width="127mm" height="101.6mm")"));
    EXPECT_THAT(runTool("pdfinfo", {exported("chart.pdf", options)}), Says("360 x 288 pts"));
}

TEST_F(ChartImage, SvgAndPdfHoldRealText)
{
    EXPECT_THAT(textOfSvg(contentsOf(exported("chart.svg"))), isTheChartsText());
    EXPECT_THAT(QString::fromUtf8(runTool("pdftotext", {"-layout", exported("chart.pdf"), "-"})).simplified(),
                isTheChartsText());
}

TEST_F(ChartImage, OfEveryKindIsAllVectorsAndKeepsNamesAsText)
{
    const ChartSource source = richSource(1);
    for (const ChartKind &kind : ChartKind::all()) {
        chart = kind.chartOf(source);
        chart.title += QString::fromUtf16(u" \x01\xfffe</title>]]>");
        const QByteArray svg = must(renderChart(chart, ImageFormat::Svg));
        EXPECT_THAT(textOfSvg(svg), Says(wildName));
        EXPECT_FALSE(svg.contains("<image") || svg.contains("<b>")) << qPrintable(kind.name);
        EXPECT_FALSE(must(renderChart(chart, ImageFormat::Pdf)).contains("/Subtype /Image")) << qPrintable(kind.name);
    }
}

TEST_F(ChartImage, RefusesSillySizes)
{
    for (const char *size : {"0x0", "199x600", "800x10001", "99999999999999x5", "800", "800x600x2", "-800x600"})
        EXPECT_THAT(outcomeOf(ImageOptions::parse(size, {})), AllOf(Says("bad-arguments"), Says("pixels"))) << size;
    for (const char *dpi : {"0", "71", "1201", "many", "1e3"})
        EXPECT_THAT(outcomeOf(ImageOptions::parse({}, dpi)), Says("from 72 to 1200 dpi")) << dpi;
    EXPECT_THAT(outcomeOf(renderChart(chart, ImageFormat::Png, {QSize(10000, 10000)})), Says("million pixels"));
    const QString refusal = outcomeOf(renderChart(chart, ImageFormat::Png, {QSize(200, 200)}));
    EXPECT_THAT(refusal, Says("too small to read"));
    const ImageOptions advised = must(ImageOptions::parse(refusal.section(' ', -2, -2), {}));
    EXPECT_EQ(outcomeOf(renderChart(chart, ImageFormat::Png, advised)), "ok");
    EXPECT_EQ(outcomeOf(renderChart(chart, ImageFormat::Pdf, {QSize(200, 200)})), "ok");
}

TEST_F(ChartImage, SaysWhyItCannotAndLeavesTheEarlierFile)
{
    EXPECT_THAT(outcomeOf(exportChart(chart, folder.filePath("chart.bmp"))), Says(".png, .svg"));
    EXPECT_THAT(outcomeOf(exportChart(chart, folder.filePath("nowhere/chart.png"))), Says("nowhere/chart.png"));
    const QString path = folder.filePath("chart.png");
    putFile(path, "earlier");
    EXPECT_THAT(outcomeOf(exportChart(chartNamed("speedup", {}), path)), Says("needs a verified result"));
    EXPECT_THAT(outcomeOf(exportChart(chart, path, {QSize(200, 200)})), Says("Cannot export to " + path));
    EXPECT_EQ(contentsOf(path), "earlier");
}

} // namespace
} // namespace gpudesk
