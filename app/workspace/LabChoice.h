#pragma once

#include "core/lab/LabFile.h"
#include "core/setup/Setup.h"

namespace gpudesk {

/// The lab that the app works on, and the person's own additions to it.
struct LabChoice
{
    LabFile file; ///< With their hosts.
    Setup setup;

    /// The lab of `namedFile`; or else of the file that the person chose; or else of `usualFile`, if that exists.
    static Result<LabChoice> open(const QString &namedFile, const SetupFile &setups, const QString &usualFile);
    /// This computer alone, so that the person has a way to mend their setup. `reason` becomes a warning.
    static LabChoice fallBack(const Error &reason, const SetupFile &setups);
};

} // namespace gpudesk
