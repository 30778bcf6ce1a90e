#pragma once

#include "core/jobs/JobRequest.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/**
 * The bash script of a job. `head` is the launcher's part: the #! line and the scheduler's directives.
 *
 * The rest loads `environment`, enters the folder and the virtualenv or image, builds and runs; or, for a reservation,
 * sleeps for the run time. It expects the job's folder in $GPUDESK_JOB, and leaves the files `started` and `exit`
 * there. No line of the user's commands can pass for a directive.
 */
QString jobScript(const QStringList &head, const HostEnvironment &environment, const JobRequest &request);

/// A script that the user has saved, in UTF-8, UTF-16 or UTF-32.
Result<QString> readJobScript(const QString &path);

} // namespace gpudesk
