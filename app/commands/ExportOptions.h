#pragma once

#include "app/commands/Grammar.h"
#include "app/commands/RunReport.h"
#include "ui/charts/ChartImage.h"

namespace gpudesk {

/// --export, --image-size and --dpi, as typed.
struct ExportOptions
{
    QStringList exports;
    QString imageSize;
    QString dpi;
};

inline void addImageOptions(CLI::App *command, ExportOptions &options)
{
    notEmpty(
        addText(command, "--image-size", "WxH", options.imageSize, Tr::tr("In pixels; default: what the chart needs")));
    notEmpty(addText(command, "--dpi", "N", options.dpi, Tr::tr("Pixels per inch")));
}

/// Checks the paths too.
inline Result<ImageOptions> imageOptionsOf(const ExportOptions &options)
{
    const Result<> checked = checkExportPaths(options.exports);
    return checked ? ImageOptions::parse(options.imageSize, options.dpi) : checked.error();
}

} // namespace gpudesk
