#pragma once

namespace kernels::nbody {

/// On a GPU, a block's teams all pull on the same targets, each with its slice of every tile of sources.
constexpr int teams = 8;
constexpr int teamThreads = 32;
constexpr int targetsPerThread = 4;
constexpr int sliceSources = 128;

constexpr int blockThreads = teams * teamThreads;
constexpr int blockTargets = teamThreads * targetsPerThread;
constexpr int tileSources = teams * sliceSources;

static_assert(tileSources % blockThreads == 0);
static_assert(blockTargets <= blockThreads, "A thread adds up the sums of one target.");

} // namespace kernels::nbody
