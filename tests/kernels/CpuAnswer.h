#pragma once

#include "tests/kernels/Targets.h"

#include <utility>

namespace kernels::test {

/// A workload's inputs and what its tuned CPU version makes of them, both of which a test may change.
struct CpuAnswer
{
    CpuAnswer(const std::string &name, Size size)
        : workload(workloadNamed(name)), problem(workload.problemsOf(size).front())
    {
        for (const Array &array : workload.arrays(problem)) {
            const HostBuffer memory = cpu->allocateHost(array.bytes);
            (array.role == Role::Input ? inputs : outputs).push_back(memory);
            buffers.push_back({memory.memory, memory.bytes});
        }
        Random random(1);
        workload.generate(problem, random, inputs);
        solve();
    }

    void solve() const { workload.version(BackendKind::Cpu, "tuned").prepare(*cpu, problem, buffers)(); }
    /// Empty for a right answer.
    std::string mistake() const { return workload.verify(problem, inputs, outputs).mistake().value_or(""); }

    /// The mistake in an answer to inputs in which `value` was `wrongValue`.
    template <typename T>
    std::string mistakeWith(T &value, T wrongValue) const
    {
        const T rightValue = std::exchange(value, wrongValue);
        solve();
        value = rightValue;
        return mistake();
    }

    const Workload &workload;
    Problem problem;
    std::unique_ptr<Backend> cpu = openCpu();
    Buffers buffers;
    HostBuffers inputs;
    HostBuffers outputs;
};

/// "Call 7" of "Call 7 is 1 but should be 2."
inline std::string subjectOf(const std::string &mistake)
{
    return mistake.substr(0, mistake.find(" is "));
}

} // namespace kernels::test
