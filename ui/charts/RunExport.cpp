#include "ui/charts/RunExport.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/bench/RunCsv.h"
#include "ui/charts/ChartPage.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace gpudesk {
namespace {

/// The page is laid out in CSS pixels.
constexpr int pageDpi = 96;
constexpr int pngScale = 2;

void paintOn(QPaintDevice &device, ChartPage &page)
{
    QPainter painter(&device);
    page.paint(painter);
}

QByteArray toPng(ChartPage &page)
{
    QImage image(page.size() * pngScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(pngScale);
    paintOn(image, page);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray toSvg(ChartPage &page)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pageDpi);
    svg.setSize(page.size());
    svg.setViewBox(QRect({}, page.size()));
    svg.setTitle(page.title().toHtmlEscaped());
    svg.setDescription("gpudesk");
    paintOn(svg, page);
    // A reader who lacks our typeface would otherwise get a serif one.
    static const QRegularExpression family(R"re(font-family="([^"<>]*)")re");
    return QString::fromUtf8(buffer.data()).replace(family, R"(font-family="\1, sans-serif")").toUtf8();
}

QByteArray toPdf(ChartPage &page)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(page.title());
    pdf.setCreator("gpudesk");
    pdf.setResolution(pageDpi);
    pdf.setPageSize(QPageSize(QSizeF(page.size()) / pageDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, page);
    return buffer.data();
}

QString formatOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

Result<> checkExportPath(const QString &path)
{
    if (!QStringList{"png", "svg", "pdf", "csv", "json"}.contains(formatOf(path))) {
        return Error::badArguments(
            Tr::tr("Cannot export to %1: the name must end in .png, .svg, .pdf, .csv or .json.").arg(path));
    }
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (!folder.isDir())
        return Error::badArguments(Tr::tr("Cannot export to %1: there is no folder %2.").arg(path, folder.filePath()));
    if (!folder.isWritable())
        return Error::badArguments(
            Tr::tr("Cannot export to %1: you may not write in %2.").arg(path, folder.filePath()));
    return Done();
}

Result<> exportRun(const BenchRun &run, const QString &path)
{
    if (Result<> checked = checkExportPath(path); !checked)
        return checked;
    const QString format = formatOf(path);
    if (format == "csv")
        return writeFile(path, runToCsv(run));
    if (format == "json")
        return writeFile(path, QJsonDocument(run.toJson()).toJson());

    const Bars bars = barsOf(run);
    if (bars.groups.isEmpty())
        return Error{"no-speedup", Tr::tr("Cannot export to %1. A chart needs a verified result.").arg(path)};
    ChartPage page(run, bars);
    if (format == "png")
        return writeFile(path, toPng(page));
    return writeFile(path, format == "svg" ? toSvg(page) : toPdf(page));
}

} // namespace gpudesk
