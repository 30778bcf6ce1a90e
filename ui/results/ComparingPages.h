#pragma once

namespace gpudesk {

class LiveCalendar;
class ResultsScreen;
class RunStore;

/// Gives the screen its comparison, which "Compare with…" opens, and the ranking of the lab's GPUs.
void addComparingPages(ResultsScreen &screen, RunStore &store, const LiveCalendar &calendar);

} // namespace gpudesk
