#pragma once

#include "app/commands/CommandContext.h"

namespace gpudesk {

/// "Job 3 (train) on sanna: Waiting. Starts with its booking, Mon 11 Jan 10:00."
QString describeJob(const CommandContext &context, const Job &job);
Report reportOnJobs(const CommandContext &context, const JobList &list);

/// `report`, once the waiting jobs have followed their bookings. What became of them is noted, and is in `job_news`.
Reply<Report> withJobsFollowing(CommandContext &context, const Report &report);

} // namespace gpudesk
