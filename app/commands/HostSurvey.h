#pragma once

#include "app/commands/Grammar.h"
#include "core/watch/HostQuery.h"

/// How commands look at the hosts, and read what is sought among them.
namespace gpudesk {

enum class Depth {
    Readings,
    WithFacts,    ///< Those that a server shares will do.
    WithOwnFacts, ///< Also Docker rights and home space, where the user can log in.
};

/// The hosts that `names` lists, or with no names, all.
Reply<QList<HostOverview>> overviewsOf(CommandContext &context, QStringList names, Depth depth);

/// All that the rules and a search for slots look at.
struct Scene
{
    Calendar calendar;
    QList<HostOverview> hosts;
    Instant now;
};

/// Reads the calendar, and asks no host.
Reply<Scene> sceneWith(CommandContext &context, const QList<HostOverview> &hosts = {});
Reply<Scene> surveyScene(CommandContext &context, const QStringList &names = {}, Depth depth = Depth::Readings);

/// --memory, --model and --cuda.
void addCardOptions(CLI::App *command, HostArguments &options);
Result<HostQuery> readQuery(const HostArguments &arguments);

} // namespace gpudesk
