#include "kernels/backends/Backends.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/Targets.h"

namespace kernels::test {
namespace {

/// From about this size on, CLBlast pads the matrices in scratch memory, with several kernels, before it multiplies.
TEST(Clblast, IsRightAndTimedWhereItNeedsScratchMemory)
{
    const Workload &matmul = workloadNamed("matmul");
    const Task task{matmul, matmul.version(BackendKind::OpenCl, "clblast"), {1031, Precision::Fp32}};
    try {
        const auto openCl = openBackend(findDevices(BackendKind::OpenCl, {}).front(), {});
        const Trial trial({*openCl}, task, 1);
        EXPECT_EQ(trial.verify().mistake(), std::nullopt);
        EXPECT_GT(trial.timeKernel(), Seconds::zero());
        EXPECT_EQ(openCl->provenance().at("library").rfind("CLBlast 1.", 0), 0U);
    } catch (const Unsupported &lack) {
        GTEST_SKIP() << lack.what();
    }
}

} // namespace
} // namespace kernels::test
