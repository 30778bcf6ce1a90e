#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/Targets.h"

namespace kernels::test {
namespace {

class EveryVersion : public OnEachTarget
{
protected:
    void expectRightAt(const std::string &name, const std::vector<std::size_t> &sizes)
    {
        const Workload &workload = workloadNamed(name);
        int versions = 0;
        for (const Version &version : workload.versions) {
            if (version.backend != m_backend->device().backend)
                continue;
            ++versions;
            for (const Precision precision : workload.precisions) {
                for (const std::size_t size : sizes)
                    expectRight(workload, version, {size, precision});
            }
        }
        EXPECT_GT(versions, 0);
    }

private:
    void expectRight(const Workload &workload, const Version &version, const Problem &problem)
    {
        SCOPED_TRACE(text(version.variant, " in ", problem.realType(), " at size ", problem.size));
        if (problem.isDouble() && !m_backend->device().hasFp64)
            return;
        try {
            const Verdict verdict = Trial(*m_backend, workload, version, problem, problem.size).verify();
            EXPECT_EQ(verdict.mistake(), std::nullopt);
        } catch (const Unsupported &lack) {
            const bool isLibrary = version.variant != "tuned" && version.variant != "naive";
            EXPECT_TRUE(isLibrary) << lack.what();
            std::cout << "Not tested: " << lack.what() << '\n';
        }
    }
};

TEST_P(EveryVersion, ScalesAwkwardSizes)
{
    expectRightAt("scale", {1, 3, 4, 5, 15, 16, 17, 1023, 1024, 1025, 4095, 4096, 4097, 200'003});
}

TEST_P(EveryVersion, TransposesAwkwardSizes)
{
    expectRightAt("transpose", {1, 2, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, 79, 81, 127, 511, 512, 513, 528, 1031});
}

TEST_P(EveryVersion, MultipliesAwkwardSizes)
{
    expectRightAt("matmul",
                  {1, 2, 5, 6, 7, 11, 12, 13, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 521});
}

INSTANTIATE_TEST_SUITE_P(, EveryVersion, testing::ValuesIn(allTargets()), testing::PrintToStringParamName());

TEST(Workloads, HaveATunedVersionFirstOnEveryBackEnd)
{
    for (const Workload &workload : allWorkloads()) {
        for (const BackendKind backend : allBackends) {
            const auto first = std::find_if(workload.versions.begin(), workload.versions.end(),
                                            [&](const Version &version) { return version.backend == backend; });
            ASSERT_NE(first, workload.versions.end()) << workload.name;
            EXPECT_EQ(first->variant, "tuned") << workload.name;
        }
    }
}

} // namespace
} // namespace kernels::test
