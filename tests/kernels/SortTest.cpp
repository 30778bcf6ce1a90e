#include "kernels/backends/Text.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/Targets.h"

#include <algorithm>

namespace kernels::test {
namespace {

/// Random keys of which only the bits of `kept` vary, and in which those of `set` are ones.
template <std::uint32_t kept, std::uint32_t set>
void generateKeys(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fillWith<std::uint32_t>(inputs[0], [](Random &source) { return (source.bits() & kept) | set; });
}

class Sort : public OnEachTarget
{};

/// Random keys fill all buckets alike, and hardly ever equal each other or the key that fills up a tile.
TEST_P(Sort, IsRightForLopsidedKeysAndWhenRunAgain)
{
    Workload workload = workloadNamed("sort");
    for (const auto generate :
         {generateKeys<0, 0>, generateKeys<0, ~0U>, generateKeys<0xFFFF, 0>, generateKeys<0x81818181, 0x7E7E7E7E>}) {
        workload.generate = generate;
        for (const Version &version : workload.versions) {
            if (version.backend != m_backend->device().backend)
                continue;
            const Trial trial({*m_backend}, {workload, version, {20'011}}, 1);
            trial.repeat(1);
            EXPECT_EQ(trial.verify().mistake(), std::nullopt) << version.variant;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, Sort, testing::ValuesIn(allTargets()), testing::PrintToStringParamName());

TEST(SortOnCpu, IsRightWithEachNumberOfBuckets)
{
    const Workload &workload = workloadNamed("sort");
    const auto cpu = openCpu();
    for (const std::size_t size : {1'100'009, 2'100'001, 4'200'013})
        EXPECT_EQ(Trial({*cpu}, {workload, workload.versions[0], {size}}, 1).verify().mistake(), std::nullopt) << size;
}

/// The mistake that is found in a right answer after `damage`, up to the values. Several threads share the check.
std::string mistakeInSortedKeys(void (*damage)(std::uint32_t *keys))
{
    const Workload &workload = workloadNamed("sort");
    const auto cpu = openCpu();
    const Rig rig(*cpu, {workload, workload.versions[0], {200'000}}, 1);
    rig.launch()();
    rig.fetchOutputs();
    damage(rig.outputs()[0].as<std::uint32_t>());
    const std::string mistake = rig.check().mistake().value_or("");
    return mistake.substr(0, mistake.find(" is "));
}

TEST(SortVerification, CatchesTheRightKeysInTheWrongOrder)
{
    EXPECT_EQ(mistakeInSortedKeys([](std::uint32_t *) {}), "");
    EXPECT_EQ(mistakeInSortedKeys([](std::uint32_t *keys) { std::swap(keys[150'000], keys[150'001]); }),
              "Element 150000");
}

TEST(SortVerification, CatchesTheWrongKeysInTheRightOrder)
{
    EXPECT_EQ(mistakeInSortedKeys([](std::uint32_t *keys) { keys[199'999] = keys[199'998]; }), "Element 199999");
    const auto keepTheSum = [](std::uint32_t *keys) {
        ++keys[7];
        --keys[180'000];
    };
    EXPECT_EQ(mistakeInSortedKeys(keepTheSum), "Element 7");
}

} // namespace
} // namespace kernels::test
