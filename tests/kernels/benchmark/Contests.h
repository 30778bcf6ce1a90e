#pragma once

#include "kernels/harness/Task.h"

namespace kernels::benchmark {

/// One side of a contest.
struct Entrant
{
    const Workload &workload;
    Version version;
    Problem problem;

    Task task() const { return {workload, version, problem}; }
};

/// A tuned version, and what it is held against.
struct Contest
{
    Entrant ours;
    std::string peerName;
    std::optional<Entrant> peer; ///< None for clpeak, which is a program of its own.
    double target;               ///< The least ratio of the rates that we accept.
};

/// A quick one is at sizes that show only whether all runs and is right.
std::vector<Contest> allContests(Effort effort);

} // namespace kernels::benchmark
