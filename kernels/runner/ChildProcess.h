#pragma once

#include "kernels/runner/Attendant.h"

#include <functional>
#include <optional>
#include <string>

#include <sys/types.h>

namespace runner {

struct Outcome
{
    enum class Kind : char { Done, Unsupported, Failed };

    Kind kind;
    std::string text; ///< What the job returned, or a sentence on why it did not.
};

/// A forked process that does numbered jobs, so that whatever they do to a driver or to it cannot harm this one. It is
/// killed with this object, and when this process dies. What it prints goes to standard error.
class ChildProcess
{
public:
    using Jobs = std::function<std::string(std::size_t job)>;

    /// The caller must have no other threads.
    explicit ChildProcess(const Jobs &jobs);
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;
    ~ChildProcess();

    /// Throws Refusal if the attendant leaves. After that, or a failed outcome, the process is of no more use.
    Outcome run(std::size_t job, kernels::Seconds deadline, Attendant &attendant);

private:
    bool listen(int other, std::string &report);
    bool hasEnded();

    pid_t m_id;
    int m_socket;
    bool m_hasHungUp = false;
    std::optional<int> m_status;
};

/// One job in a process of its own.
Outcome runInChild(const std::function<std::string()> &job, kernels::Seconds deadline, Attendant &attendant);

} // namespace runner
