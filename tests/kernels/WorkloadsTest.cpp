#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/OwnKernel.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/Targets.h"

namespace kernels::test {
namespace {

using TargetAndWorkload = std::tuple<Target, std::string>;

class EveryVersion : public testing::TestWithParam<TargetAndWorkload>
{
protected:
    void SetUp() override
    {
        try {
            m_backend = std::get<Target>(GetParam()).open();
        } catch (const Unsupported &lack) {
            GTEST_SKIP() << lack.what();
        }
    }

    void expectRight(const Team &team, const Version &version, Size size)
    {
        for (const Problem &problem : m_workload.problemsOf(size)) {
            SCOPED_TRACE(text(version.variant, ' ', problem.operation, " in ", problem.realType(), " at size ",
                              problem.size, " (", problem.columns(), ')'));
            if (problem.isDouble() && !m_backend->device().hasFp64)
                continue;
            EXPECT_EQ(Trial(team, {m_workload, version, problem}, problem.size).verify().mistake(), std::nullopt);
        }
    }

    const Workload &m_workload = workloadNamed(std::get<std::string>(GetParam()));
    std::unique_ptr<Backend> m_backend;
};

TEST_P(EveryVersion, IsRightAtAwkwardSizes)
{
    std::string lacks;
    for (const Version &version : m_workload.versions) {
        if (version.backend != m_backend->device().backend)
            continue;
        try {
            for (const Size size : m_workload.awkwardSizes)
                expectRight({*m_backend}, version, size);
        } catch (const Unsupported &lack) {
            const bool isLibrary = version.variant != "tuned" && version.variant != "naive";
            EXPECT_TRUE(isLibrary) << lack.what();
            lacks += lack.what();
        }
    }
    if (!lacks.empty())
        GTEST_SKIP() << "One version was not tested. " << lacks;
}

/// The further ways to run a workload, which only CUDA and OpenCL have.
class EveryGridVersion : public EveryVersion
{};

TEST_P(EveryGridVersion, IsRightWhenSharedBetweenTwoDevices)
{
    if (!m_workload.split)
        GTEST_SKIP() << "It does not split.";
    const auto twin = std::get<Target>(GetParam()).open();
    const Version &tuned = m_workload.version(twin->device().backend, "tuned");
    for (const Size size : {m_workload.awkwardSizes[1], m_workload.awkwardSizes.back()})
        expectRight({*m_backend, *twin}, tuned, size);
}

TEST_P(EveryGridVersion, HasAStarterThatIsRightAsAUsersOwnKernel)
{
    if (!m_workload.starter)
        GTEST_SKIP() << "It has no starter.";
    const BackendKind backend = m_backend->device().backend;
    const OwnKernel own{"mine", starterText(m_workload, backend), backend};
    expectRight({*m_backend}, own.versionOf(m_workload), m_workload.awkwardSizes.back());
}

auto withEachWorkload(const std::vector<Target> &targets)
{
    std::vector<std::string> names;
    for (const Workload &workload : allWorkloads())
        names.push_back(workload.name);
    return testing::Combine(testing::ValuesIn(targets), testing::ValuesIn(names));
}

std::string caseName(const testing::TestParamInfo<TargetAndWorkload> &info)
{
    return std::get<Target>(info.param).name + '_' + std::get<std::string>(info.param);
}

INSTANTIATE_TEST_SUITE_P(, EveryVersion, withEachWorkload(allTargets()), caseName);
INSTANTIATE_TEST_SUITE_P(, EveryGridVersion, withEachWorkload(gridTargets()), caseName);

TEST(Workloads, HaveATunedVersionFirstOnEveryBackEnd)
{
    for (const Workload &workload : allWorkloads()) {
        for (const BackendKind backend : allBackends) {
            if (backend == BackendKind::Cpu && workload.name == "transfer")
                continue;
            const auto first = std::find_if(workload.versions.begin(), workload.versions.end(),
                                            [&](const Version &version) { return version.backend == backend; });
            ASSERT_NE(first, workload.versions.end()) << workload.name;
            EXPECT_EQ(first->variant, "tuned") << workload.name;
        }
    }
}

TEST(Workloads, SayWhatTheyTeachAndCount)
{
    for (const Workload &workload : allWorkloads()) {
        SCOPED_TRACE(workload.name);
        EXPECT_GT(workload.lesson.size(), workload.summary.size());
        EXPECT_GT(workload.awkwardSizes.size(), 2U);
        for (const Problem &problem : workload.problemsOf(workload.sizeWithoutGpu.quick))
            EXPECT_GT((Task{workload, workload.versions[0], problem}.tally().amount), 0);
    }
}

TEST(Workloads, SplitWithoutLosingWork)
{
    for (const Workload &workload : allWorkloads()) {
        if (!workload.split)
            continue;
        const Task whole{workload, workload.versions[0], workload.problemsOf(1001).back()};
        double amount = 0;
        for (std::size_t part = 0; part < 3; ++part)
            amount += whole.part(part, 3).tally().amount;
        EXPECT_DOUBLE_EQ(amount, whole.tally().amount) << workload.name;
    }
}

} // namespace
} // namespace kernels::test
