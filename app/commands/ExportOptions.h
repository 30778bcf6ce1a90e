#pragma once

#include "app/commands/Grammar.h"
#include "ui/charts/ChartImage.h"

/// How commands check and write the files that --export names.
namespace gpudesk {

/// --export, --image-size and --dpi, as typed.
struct ExportOptions
{
    QStringList exports;
    QString imageSize;
    QString dpi;
};

void addImageOptions(CLI::App *command, ExportOptions &options);
/// Checks the paths too.
Result<ImageOptions> imageOptionsOf(const ExportOptions &options);

Result<> checkExportPaths(const QStringList &paths);
/// For a command that writes only some formats, such as {"csv"}.
Result<> checkExportPaths(const QStringList &paths, const QStringList &suffixes);
/// Has `write` make each file. One that cannot be written costs neither the other files nor the report.
Report withExports(Report report, const QStringList &paths, const std::function<Result<>(const QString &)> &write);
Report withCsvExports(const Report &report, const QStringList &paths, const QByteArray &csv);

} // namespace gpudesk
