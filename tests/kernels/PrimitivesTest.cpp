// The mistakes that are typical of reduce, scan, histogram and convolution, each of which must be caught.

#include "kernels/backends/Backends.h"
#include "kernels/harness/Trial.h"
#include "kernels/workloads/convolution/Tiling.cuh"
#include "kernels/workloads/reduce/WholeTerms.h"
#include "kernels/workloads/scan/Scan.h"
#include "tests/kernels/Targets.h"

#include <algorithm>
#include <set>

namespace kernels::test::primitives {
namespace {

using Change = std::function<void(const Buffers &)>;

/// What is found wrong when the tuned CPU version's arrays are changed before it runs, or after.
std::string mistakeOf(const std::string &name, const Problem &problem, const Change &before, const Change &after = {})
{
    const Workload &workload = workloadNamed(name);
    const Version &honest = workload.version(BackendKind::Cpu, "tuned");
    Version damaged = honest;
    damaged.prepare = [&](Backend &backend, const Problem &, const Buffers &buffers) -> Launch {
        return [&before, &after, buffers, launch = honest.prepare(backend, problem, buffers)] {
            if (before)
                before(buffers);
            launch();
            if (after)
                after(buffers);
        };
    };
    const auto cpu = openCpu();
    return Trial({*cpu}, {workload, damaged, problem}, 1).verify().mistake().value_or("");
}

/// "Element 7" of "Element 7 is 1 but should be 2."
std::string placeOf(const std::string &mistake)
{
    return mistake.substr(0, mistake.find(" is "));
}

Change scalingInput(std::size_t index, float factor)
{
    return [=](const Buffers &buffers) { buffers[0].as<float>()[index] *= factor; };
}

TEST(WholeTerms, AreNeverZeroAndTakeBothSigns)
{
    constexpr std::size_t count = 100'000;
    const HostBuffer buffer = openCpu()->allocateHost(count * sizeof(float));
    Random random(1);
    reduce::fillWithWholeNumbers(buffer, random, 2.9);
    const std::set<float> values(buffer.as<float>(), buffer.as<float>() + count);
    EXPECT_EQ(values, (std::set<float>{-2, -1, 1, 2}));
}

TEST(ReduceVerification, CatchesOneTermOfMillionsDroppedOrDoubled)
{
    for (const Problem &problem : workloadNamed("reduce").problemsOf(1 << 22)) {
        EXPECT_EQ(mistakeOf("reduce", problem, scalingInput(1'234'567, 1)), "");
        EXPECT_EQ(placeOf(mistakeOf("reduce", problem, scalingInput(1'234'567, 0))), "The total");
        EXPECT_EQ(placeOf(mistakeOf("reduce", problem, scalingInput(problem.size - 1, 2))), "The total");
    }
}

TEST(ScanVerification, NamesTheElementThatWasDropped)
{
    EXPECT_EQ(placeOf(mistakeOf("scan", {1 << 22, Precision::Fp32}, scalingInput(3'456'789, 0))), "Element 3456789");
}

TEST(ScanVerification, CatchesAnExclusiveScan)
{
    constexpr std::size_t count = 1000;
    const auto shiftUp = [](const Buffers &buffers) {
        auto *sums = buffers[1].as<float>();
        std::copy_backward(sums, sums + count - 1, sums + count);
        sums[0] = 0;
    };
    EXPECT_EQ(placeOf(mistakeOf("scan", {count, Precision::Fp32}, {}, shiftUp)), "Element 0");
}

TEST(ScanVerification, CatchesATileThatStartsFromTheWrongSum)
{
    const auto offsetTile = [](const Buffers &buffers) {
        std::for_each_n(buffers[1].as<float>() + 8192, 8192, [](float &sum) { ++sum; });
    };
    EXPECT_EQ(placeOf(mistakeOf("scan", {1 << 20, Precision::Fp32}, {}, offsetTile)), "Element 8192");
}

TEST(OpenClScan, NeedsNoGroupToHearFromAnother)
{
    Device device = findDevices(BackendKind::OpenCl, {}).front();
    device.kind = DeviceKind::Gpu;
    const auto backend = openBackend(device, {});
    const Version impatient(
        BackendKind::OpenCl, "impatient", +[](GridBackend &grid, const Problem &problem, const Buffers &buffers) {
            return scan::inOpenClTiles(grid, problem, buffers, 0);
        });
    const Problem fortyTiles{300'007, Precision::Fp32};
    EXPECT_EQ(Trial({*backend}, {workloadNamed("scan"), impatient, fortyTiles}, 1).verify().mistake(), std::nullopt);
}

TEST(HistogramVerification, CatchesOneLostAddition)
{
    const auto loseOne = [](const Buffers &buffers) { --buffers[1].as<std::uint32_t>()[200]; };
    EXPECT_EQ(placeOf(mistakeOf("histogram", {1 << 22}, {}, loseOne)), "Bin 200");
}

TEST(HistogramVerification, CatchesBytesTakenAsSigned)
{
    const auto swapHalves = [](const Buffers &buffers) {
        auto *bins = buffers[1].as<std::uint32_t>();
        std::rotate(bins, bins + 128, bins + 256);
    };
    EXPECT_NE(mistakeOf("histogram", {1 << 16}, {}, swapHalves), "");
}

const Problem image{40, Precision::Fp32, "", 70};

TEST(ConvolutionVerification, NoticesADroppedPixelFromTheCornerOfTheFilter)
{
    EXPECT_EQ(placeOf(mistakeOf("convolution", image, scalingInput(20 * 70 + 30, 0))), "Row 16, column 26");
}

TEST(ConvolutionVerification, CatchesAFilterThatIsMirroredOrTurned)
{
    const auto mirror = [](const Buffers &buffers) {
        std::reverse(buffers[1].as<float>(), buffers[1].as<float>() + convolution::taps);
    };
    const auto turn = [](const Buffers &buffers) {
        std::swap_ranges(buffers[1].as<float>(), buffers[1].as<float>() + convolution::taps, buffers[2].as<float>());
    };
    EXPECT_NE(mistakeOf("convolution", image, mirror), "");
    EXPECT_NE(mistakeOf("convolution", image, turn), "");
}

TEST(ConvolutionVerification, CatchesAnImageKeptInHalfPrecision)
{
    const auto roundPixels = [](const Buffers &buffers) {
        constexpr std::uint32_t lastKeptBit = 1 << 13; // A half keeps 10 of a float's 23 bits of fraction.
        std::for_each_n(buffers[0].as<std::uint32_t>(), image.rows() * image.columns(),
                        [](std::uint32_t &bits) { bits = (bits + lastKeptBit / 2) & ~(lastKeptBit - 1); });
    };
    EXPECT_NE(mistakeOf("convolution", image, roundPixels), "");
}

} // namespace
} // namespace kernels::test::primitives
