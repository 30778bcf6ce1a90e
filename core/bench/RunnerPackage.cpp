#include "core/bench/RunnerPackage.h"

#include "core/base/Files.h"

#include <QFile>

namespace gpudesk {

Result<RunnerPackage> RunnerPackage::load(const QString &path)
{
    constexpr int limitMib = 256; // A build with sanitizers and debug information stays under it.
    const Result<QByteArray> prebuilt = readFile(path, limitMib);
    if (!prebuilt)
        return prebuilt.error();
    const QString archive = path + "-sources.tar.gz";
    const Result<QByteArray> sources = QFile::exists(archive) ? readFile(archive, limitMib) : QByteArray();
    if (!sources)
        return sources.error();
    return RunnerPackage{*prebuilt, *sources};
}

} // namespace gpudesk
