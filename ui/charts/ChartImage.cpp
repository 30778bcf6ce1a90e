#include "ui/charts/ChartImage.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "ui/charts/ChartPage.h"
#include "ui/charts/ChartText.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>
#include <memory>

namespace gpudesk {
namespace {

/// A page is laid out in CSS pixels.
constexpr double pageDpi = 96;
constexpr double inchesPerMetre = 1000 / 25.4;
/// Sharp on a screen of double density.
constexpr int usualDpi = 192;
/// 200 MB while it is painted.
constexpr double mostPixels = 50e6;
/// QPainter draws nothing beyond 32,767.
constexpr double longestSide = 32'000;
/// Below this many pixels for each of the page's, the smallest type is under 6 pixels high.
constexpr double leastLegibleScale = 0.55;
/// A little more, since a page of another size is laid out anew.
constexpr double advisedScale = 0.6;

/// A page, and how large its image is to be.
struct Sheet
{
    std::unique_ptr<ChartPage> page;
    QSize pixels;
    double dpi;

    QSizeF inches() const { return QSizeF(pixels) / dpi; }
};

/// Less than the usual one for a page with hundreds of bars, whose picture would otherwise be refused.
int automaticDpi(const QSizeF &page)
{
    const double scale = std::min(std::sqrt(mostPixels / (page.width() * page.height())), longestSide / page.height());
    return std::clamp(static_cast<int>(pageDpi * scale) - 1, ImageOptions::leastDpi, usualDpi);
}

Sheet layOutSheet(const Chart &chart, const ImageOptions &options)
{
    if (!options.size) {
        auto page = std::make_unique<ChartPage>(chart);
        const double dpi = options.dpi.value_or(automaticDpi(page->size()));
        const QSize pixels = (page->size() * dpi / pageDpi).toSize();
        return {std::move(page), pixels, dpi};
    }
    const double scale = options.dpi ? *options.dpi / pageDpi : 1.0 * options.size->width() / ChartPage::usualWidth;
    auto page = std::make_unique<ChartPage>(chart, QSizeF(*options.size) / scale);
    const double dpi = options.dpi ? *options.dpi : pageDpi * options.size->width() / page->size().width();
    return {std::move(page), *options.size, dpi};
}

Result<> checkPixels(const Sheet &sheet)
{
    if (sheet.pixels.width() < sheet.page->size().width() * leastLegibleScale) {
        const QSizeF least = sheet.page->size() * advisedScale;
        return Error::badArguments(Tr::tr("This chart would be too small to read. Give it at least %1x%2 pixels.")
                                       .arg(std::ceil(least.width()))
                                       .arg(std::ceil(least.height())));
    }
    if (1.0 * sheet.pixels.width() * sheet.pixels.height() > mostPixels || sheet.pixels.height() > longestSide) {
        return Error::badArguments(Tr::tr("%1x%2 is too large: a picture may have %3 million pixels, and %4 on a side. "
                                          "Choose a smaller size or resolution, or SVG or PDF.")
                                       .arg(sheet.pixels.width())
                                       .arg(sheet.pixels.height())
                                       .arg(mostPixels / 1e6)
                                       .arg(longestSide));
    }
    return Done();
}

Result<Sheet> sheetFor(const Chart &chart, ImageFormat format, const ImageOptions &options)
{
    if (const Result<> checked = options.check(); !checked)
        return checked.error();
    if (chart.isEmpty())
        return Error{"no-speedup", chart.whyEmpty};
    Sheet sheet = layOutSheet(chart, options);
    if (const Result<> checked = checkPixels(sheet); !checked && format == ImageFormat::Png)
        return checked.error();
    return sheet;
}

void paintOn(QPaintDevice &device, const QSizeF &size, ChartPage &page)
{
    QPainter painter(&device);
    page.paint(painter, size);
}

QImage toImage(const Sheet &sheet, const QSize &pixels)
{
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, pixels, *sheet.page);
    return image;
}

QByteArray toPng(const Sheet &sheet)
{
    QImage image = toImage(sheet, sheet.pixels);
    image.setDotsPerMeterX(qRound(sheet.dpi * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray toSvg(const Sheet &sheet)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pageDpi);
    svg.setSize((sheet.inches() * pageDpi).toSize());
    svg.setViewBox(QRectF({}, sheet.page->size()));
    svg.setTitle(drawable(sheet.page->title()).toHtmlEscaped());
    svg.setDescription("gpudesk");
    paintOn(svg, sheet.page->size(), *sheet.page);
    // A reader who lacks our typeface would otherwise get a serif one.
    static const QRegularExpression family(R"re(font-family="([^"<>]*)")re");
    return QString::fromUtf8(buffer.data()).replace(family, R"(font-family="\1, sans-serif")").toUtf8();
}

QByteArray toPdf(const Sheet &sheet)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(sheet.page->title());
    pdf.setCreator("gpudesk");
    pdf.setResolution(pageDpi);
    pdf.setPageSize(QPageSize(sheet.inches(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, sheet.inches() * pageDpi, *sheet.page);
    return buffer.data();
}

} // namespace

std::optional<ImageFormat> imageFormatOf(const QString &path)
{
    static const QHash<QString, std::optional<ImageFormat>> formats{
        {"png", ImageFormat::Png}, {"svg", ImageFormat::Svg}, {"pdf", ImageFormat::Pdf}};
    return formats.value(QFileInfo(path).suffix().toLower());
}

Result<ImageOptions> ImageOptions::parse(const QString &size, const QString &dpi)
{
    ImageOptions options;
    if (!size.isEmpty()) {
        static const QRegularExpression sides("^([0-9]+)[xX×]([0-9]+)$");
        const QRegularExpressionMatch match = sides.match(size);
        if (!match.hasMatch())
            return Error::badArguments(Tr::tr("\"%1\" is not an image's size in pixels, such as 1600x900.").arg(size));
        options.size = QSize(match.captured(1).toInt(), match.captured(2).toInt());
    }
    if (!dpi.isEmpty())
        options.dpi = dpi.toInt();
    if (const Result<> checked = options.check(); !checked)
        return checked.error();
    return options;
}

Result<> ImageOptions::check() const
{
    const auto isSide = [](int pixels) { return leastSide <= pixels && pixels <= greatestSide; };
    if (size && !(isSide(size->width()) && isSide(size->height()))) {
        return Error::badArguments(
            Tr::tr("Each side of an image must have from %1 to %2 pixels.").arg(leastSide).arg(greatestSide));
    }
    if (dpi && (*dpi < leastDpi || *dpi > greatestDpi)) {
        return Error::badArguments(
            Tr::tr("The resolution must be a whole number from %1 to %2 dpi.").arg(leastDpi).arg(greatestDpi));
    }
    return Done();
}

Result<QByteArray> renderChart(const Chart &chart, ImageFormat format, const ImageOptions &options)
{
    const Result<Sheet> sheet = sheetFor(chart, format, options);
    if (!sheet)
        return sheet.error();
    if (format == ImageFormat::Png)
        return toPng(*sheet);
    return format == ImageFormat::Svg ? toSvg(*sheet) : toPdf(*sheet);
}

Result<> exportChart(const Chart &chart, const QString &path, const ImageOptions &options)
{
    const std::optional<ImageFormat> format = imageFormatOf(path);
    if (!format)
        return Error::badArguments(Tr::tr("Cannot export to %1: the name must end in .png, .svg or .pdf.").arg(path));
    const Result<QByteArray> contents = renderChart(chart, *format, options);
    if (contents)
        return writeFile(path, *contents);
    Error error = contents.error();
    error.message = Tr::tr("Cannot export to %1. %2").arg(path, error.message);
    return error;
}

Result<> copyChart(const Chart &chart, const ImageOptions &options)
{
    const Result<QByteArray> png = renderChart(chart, ImageFormat::Png, options);
    if (!png)
        return png.error();
    auto contents = std::make_unique<QMimeData>();
    contents->setImageData(QImage::fromData(*png));
    contents->setData("image/svg+xml", toSvg(layOutSheet(chart, options)));
    QGuiApplication::clipboard()->setMimeData(contents.release());
    return Done();
}

Result<ImagePreview> previewChart(const Chart &chart, ImageFormat format, const ImageOptions &options,
                                  const QSize &bounds)
{
    const Result<Sheet> sheet = sheetFor(chart, format, options);
    if (!sheet)
        return sheet.error();
    return ImagePreview{toImage(*sheet, sheet->pixels.scaled(bounds, Qt::KeepAspectRatio)), sheet->pixels,
                        sheet->inches()};
}

} // namespace gpudesk
