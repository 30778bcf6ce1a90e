#include "ui/charts/RunExport.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/bench/RunCsv.h"
#include "ui/charts/ChartImage.h"
#include "ui/charts/RunCharts.h"

#include <QDir>
#include <QJsonDocument>

namespace gpudesk {
namespace {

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
    return exportChart(ChartKind::all().constFirst().chartOf({run}), path);
}

} // namespace gpudesk
