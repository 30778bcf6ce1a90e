#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace gpudesk {

/// What the app has to offer a host.
struct RunnerPackage
{
    /// Reads the runner at `path`, and the archive that the build puts beside it.
    static Result<RunnerPackage> load(const QString &path);

    QByteArray prebuilt; ///< For this computer's architecture.
    QByteArray sources;  ///< Empty if the archive is missing, which most hosts never notice.
};

} // namespace gpudesk
