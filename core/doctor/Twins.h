#pragma once

#include "core/doctor/RoomGrid.h"

namespace gpudesk {

/**
 * A card is slow below this share of its fastest twin's rate. Makers' clocks, the luck of the silicon and a warm case
 * put sound cards of one model up to about a tenth apart, and twice that keeps false alarms out of cron's mail.
 *
 * The yardstick is the fastest twin and not the median: a verified kernel cannot be fast by accident, while half a room
 * can well be slow together.
 */
inline constexpr double leastShareOfTwin = 0.8;

/// Marks the speed of every card that has been timed. Twins are cards of one model that did the same work undisturbed.
/// While other cards are still to be timed, one without a twin goes on waiting.
void judgeTwins(RoomGrid &grid);

} // namespace gpudesk
