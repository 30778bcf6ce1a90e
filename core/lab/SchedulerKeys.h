#pragma once

#include "core/lab/Lab.h"
#include "core/lab/TomlSection.h"

/// The keys of a host's entry that make it a cluster's login node.
namespace gpudesk {

std::optional<Scheduler> readScheduler(TomlSection &host);

/// `submit` as arguments for sbatch or qsub, whether it is written as a table, a list or a command line.
QStringList readSubmitOptions(TomlSection &host, std::optional<Scheduler> scheduler);

} // namespace gpudesk
