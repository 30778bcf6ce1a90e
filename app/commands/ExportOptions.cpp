#include "app/commands/ExportOptions.h"

#include "core/base/Files.h"
#include "ui/charts/RunExport.h"

#include <QFileInfo>

namespace gpudesk {

void addImageOptions(CLI::App *command, ExportOptions &options)
{
    notEmpty(
        addText(command, "--image-size", "WxH", options.imageSize, Tr::tr("In pixels; default: what the chart needs")));
    notEmpty(addText(command, "--dpi", "N", options.dpi, Tr::tr("Pixels per inch")));
}

Result<ImageOptions> imageOptionsOf(const ExportOptions &options)
{
    const Result<> checked = checkExportPaths(options.exports);
    return checked ? ImageOptions::parse(options.imageSize, options.dpi) : checked.error();
}

Result<> checkExportPaths(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (Result<> checked = checkExportPath(path); !checked)
            return checked;
    }
    return Done();
}

Result<> checkExportPaths(const QStringList &paths, const QStringList &suffixes)
{
    for (const QString &path : paths) {
        if (!suffixes.contains(QFileInfo(path).suffix().toLower())) {
            return Error::badArguments(
                Tr::tr("Cannot export to %1: the name must end in %2.").arg(path, '.' + suffixes.join(", .")));
        }
    }
    return checkExportPaths(paths);
}

Report withCsvExports(const Report &report, const QStringList &paths, const QByteArray &csv)
{
    return withExports(report, paths, [&csv](const QString &path) { return writeFile(path, csv); });
}

Report withExports(Report report, const QStringList &paths, const std::function<Result<>(const QString &)> &write)
{
    for (const QString &path : paths) {
        if (const Result<> exported = write(path))
            Console::note(Tr::tr("Wrote %1").arg(path));
        else
            report.failure = exported.error();
    }
    return report;
}

} // namespace gpudesk
