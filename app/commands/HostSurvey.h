#pragma once

#include "app/commands/Grammar.h"
#include "core/watch/HostQuery.h"

/// How commands look at the hosts, and read what is sought among them.
namespace gpudesk {

enum class Depth { Readings, WithFacts };

/// The hosts that `names` lists, or with no names, all.
Reply<QList<HostOverview>> overviewsOf(CommandContext &context, QStringList names, Depth depth);

/// --memory, --model and --cuda.
void addCardOptions(CLI::App *command, HostArguments &options);
Result<HostQuery> readQuery(const HostArguments &arguments);

} // namespace gpudesk
