#pragma once

#include "core/base/Result.h"
#include "ui/charts/Chart.h"

#include <QImage>

/// A chart as it stands alone, on white whatever the theme. This needs a QApplication, but no display.
namespace gpudesk {

enum class ImageFormat { Png, Svg, Pdf };

/// By the end of a file's name.
std::optional<ImageFormat> imageFormatOf(const QString &path);

struct ImageOptions
{
    static constexpr int leastSide = 200;
    static constexpr int greatestSide = 10'000;
    static constexpr int leastDpi = 72;
    static constexpr int greatestDpi = 1200;

    /// In pixels. Without it the image is as large as the chart needs.
    std::optional<QSize> size{};
    /// How many of those pixels make an inch, which gives the size on paper and that of the type.
    std::optional<int> dpi{};

    /// From what somebody typed, such as "1600x900" and "300". Either may be empty.
    static Result<ImageOptions> parse(const QString &size, const QString &dpi);
    Result<> check() const;
};

/// The contents of the file. An empty chart gives an error that says why it is empty.
Result<QByteArray> renderChart(const Chart &chart, ImageFormat format, const ImageOptions &options = {});
/// In the format that `path` names. A failure leaves any earlier file whole.
Result<> exportChart(const Chart &chart, const QString &path, const ImageOptions &options = {});
/// To the clipboard, as a picture and as SVG.
Result<> copyChart(const Chart &chart, const ImageOptions &options = {});

struct ImagePreview
{
    QImage image;
    QSize pixels; ///< Of the real image.
    QSizeF inches;
};

/// What renderChart() would make, scaled to fit `bounds`, or the error that it would give.
Result<ImagePreview> previewChart(const Chart &chart, ImageFormat format, const ImageOptions &options,
                                  const QSize &bounds);

} // namespace gpudesk
