#pragma once

#include "app/commands/Grammar.h"

namespace gpudesk {

void declareLeaving(Grammar &grammar);

/// The report on a release, with the holder's checklist: on standard error, and as "leaving" in its JSON. It asks
/// nothing, waits only a few seconds, and fails only where `report` does.
Reply<Report> withLeavingList(CommandContext &context, const Reply<Booking> &released, const Reply<Report> &report);

} // namespace gpudesk
