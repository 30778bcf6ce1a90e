#pragma once

#include "kernels/harness/Workload.h"

#include <gtest/gtest.h>

namespace kernels::test {

/// A back end in one of the configurations that run different code.
struct Target
{
    std::string name;
    std::function<std::unique_ptr<Backend>()> open; ///< Throws Unsupported where the machine lacks it.

    friend std::ostream &operator<<(std::ostream &stream, const Target &target) { return stream << target.name; }
};

std::vector<Target> allTargets();
/// One for CUDA and one for OpenCL.
std::vector<Target> gridTargets();

/// A test that runs once for each target, and skips those that this machine lacks.
class OnEachTarget : public testing::TestWithParam<Target>
{
protected:
    void SetUp() override;

    std::unique_ptr<Backend> m_backend;
};

std::unique_ptr<Backend> openCpu();

} // namespace kernels::test
