#pragma once

#include "kernels/runner/Attendant.h"

#include <functional>
#include <string>

namespace runner {

struct Outcome
{
    enum class Kind : char { Done, Unsupported, Failed };

    Kind kind;
    std::string text; ///< What the job returned, or a sentence on why it did not.
};

/// Runs the job in a forked process, which whatever it does to a driver or to itself cannot harm this one. That process
/// is killed at the deadline, when the attendant leaves (which throws), and when this one dies. What it prints goes to
/// standard error. The caller must have no other threads.
Outcome runInChild(const std::function<std::string()> &job, kernels::Seconds deadline, Attendant &attendant);

} // namespace runner
