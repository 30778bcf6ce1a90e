#pragma once

#include "app/commands/Grammar.h"
#include "core/bench/Benchmark.h"

/// Benchmarks whose jobs are still with a cluster's scheduler.
namespace gpudesk {

/// Passes its progress, notes and warnings on to standard error.
void narrate(const Benchmark &benchmark);
/// For a benchmark that has left jobs in a queue.
Report reportOnQueued(const Benchmark &benchmark);

/// Stores what the jobs have measured so far, and waits for none. With no such run, it contacts nothing.
Reply<> collectWhatIsReady(CommandContext &context);

/// `results collect`
void declareCollectCommand(Grammar &grammar, CLI::App *results);

} // namespace gpudesk
