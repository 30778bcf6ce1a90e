#pragma once

#include "app/commands/Arguments.h"
#include "app/commands/CommandContext.h"

/// The commands. Each checks its arguments, asks the core, and words the answer; the Arguments outlive the reply.
namespace gpudesk {

Reply<Report> showStatus(CommandContext &context, const Arguments &arguments);
Reply<Report> forgetSecrets(CommandContext &context, const Arguments &arguments);
Reply<Report> showInventory(CommandContext &context, const Arguments &arguments);
Reply<Report> killProcess(CommandContext &context, const Arguments &arguments);

Reply<Report> setUpLab(CommandContext &context, const Arguments &arguments);
Reply<Report> checkHost(CommandContext &context, const Arguments &arguments);

Reply<Report> bookGpus(CommandContext &context, const Arguments &arguments);
Reply<Report> moveBooking(CommandContext &context, const Arguments &arguments);
Reply<Report> releaseBooking(CommandContext &context, const Arguments &arguments);
Reply<Report> cancelBooking(CommandContext &context, const Arguments &arguments);
Reply<Report> listBookings(CommandContext &context, const Arguments &arguments);

Reply<Report> listDevices(CommandContext &context, const Arguments &arguments);
Reply<Report> showWorkloads(CommandContext &context, const Arguments &arguments);
Reply<Report> writeStarterKernel(CommandContext &context, const Arguments &arguments);

Reply<Report> runBenchmark(CommandContext &context, const Arguments &arguments);
Reply<Report> showResults(CommandContext &context, const Arguments &arguments);

} // namespace gpudesk
