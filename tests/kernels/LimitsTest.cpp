#include "kernels/harness/Limits.h"

#include "tests/kernels/Targets.h"

namespace kernels::test {
namespace {

constexpr std::size_t gibibyte = std::size_t{1} << 30;

Device cardWith(std::size_t memoryBytes)
{
    Device card;
    card.backend = BackendKind::Cuda;
    card.kind = DeviceKind::Gpu;
    card.memoryBytes = memoryBytes;
    return card;
}

Task matmulTask(const std::string &variant, std::size_t side, Precision precision = Precision::Fp32)
{
    const Workload &matmul = workloadNamed("matmul");
    return {matmul, matmul.version(BackendKind::Cuda, variant), {side, precision}};
}

TEST(Limits, CapsNaiveVersionsByKindOfDevice)
{
    EXPECT_EQ(checkDevice(matmulTask("naive", 1024), Device(), {}, Effort::Full), std::nullopt);
    EXPECT_EQ(checkDevice(matmulTask("naive", 1025), Device(), {}, Effort::Full),
              "The naive version is too slow above size 1024 on a processor.");
    EXPECT_EQ(checkDevice(matmulTask("naive", 1025), cardWith(gibibyte), {}, Effort::Full), std::nullopt);
}

TEST(Limits, SkipsDoublesWithoutFp64)
{
    Device card = cardWith(gibibyte);
    card.hasFp64 = false;
    EXPECT_EQ(checkDevice(matmulTask("tuned", 8), card, {}, Effort::Full), std::nullopt);
    EXPECT_EQ(checkDevice(matmulTask("tuned", 8, Precision::Fp64), card, {}, Effort::Full),
              "The device has no FP64 arithmetic.");
}

TEST(Limits, SparesADisplayFromLongKernels)
{
    const Peaks gtx1070{200e9, 6500e9, 200e9};
    const Task longTask = matmulTask("tuned", 10'000, Precision::Fp64);
    Device card = cardWith(8 * gibibyte);
    EXPECT_EQ(checkDevice(longTask, card, gtx1070, Effort::Full), std::nullopt);
    card.hasWatchdog = true;
    EXPECT_NE(checkDevice(longTask, card, gtx1070, Effort::Full), std::nullopt);
    EXPECT_EQ(checkDevice(matmulTask("tuned", 10'000), card, gtx1070, Effort::Full), std::nullopt);
}

TEST(Limits, CountsScratchAndHostCopies)
{
    const Task task = matmulTask("tuned", 16384); // 1 GiB a matrix.
    const Device card = cardWith(8 * gibibyte);
    EXPECT_EQ(checkMemory(task, card, 6 * gibibyte, 4 * gibibyte), std::nullopt);
    EXPECT_EQ(checkMemory(task, card, 4 * gibibyte, 4 * gibibyte),
              "This size needs 5.0 GiB of memory on the device, which has 4.0 GiB free.");
    EXPECT_EQ(checkMemory(task, Device(), 6 * gibibyte, 6 * gibibyte),
              "This size needs 8.0 GiB of memory on the host, which has 6.0 GiB free.");
}

TEST(Limits, DefaultSizesFitASixGigabyteCardAndShrinkForLess)
{
    const Device card = cardWith(5'900'000'000);
    for (const Workload &workload : allWorkloads()) {
        for (const Problem &problem : workload.problemsOf(workload.sizeWithGpu.full)) {
            EXPECT_EQ(checkMemory({workload, workload.versions[0], problem}, card, 3'500'000'000, 64 * gibibyte),
                      std::nullopt)
                << workload.name;
        }
    }
    const Workload &transpose = workloadNamed("transpose");
    EXPECT_EQ(defaultSize(transpose, {card, cardWith(gibibyte)}, Effort::Full), 8192U);
    Device crowded = card;
    crowded.freeBytes = gibibyte / 2;
    EXPECT_EQ(defaultSize(transpose, {crowded}, Effort::Full), 4096U);
}

TEST(Limits, SweepsUpToTheDefaultSize)
{
    EXPECT_EQ(sweepUpTo(4096, workloadNamed("matmul")), (std::vector<Size>{64, 128, 256, 512, 1024, 2048, 4096}));
    EXPECT_EQ(sweepUpTo(100, workloadNamed("scale")), (std::vector<Size>{1, 12, 100}));
}

} // namespace
} // namespace kernels::test
