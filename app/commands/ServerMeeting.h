#pragma once

#include "app/commands/CommandLine.h"

namespace gpudesk {

/// What comes before a command in a lab with a server: logs in, fetches the lab file, and asks for its approval if the
/// command would go to the hosts. Where the server is away, the lab file of last time serves.
Reply<> meetServer(JoinedServer &server, const CommandLine &line);

} // namespace gpudesk
