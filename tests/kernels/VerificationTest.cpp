// Verification that cannot fail proves nothing: each of these damages a right answer and expects it to be caught.

#include "kernels/backends/Text.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/Targets.h"

#include <cstring>

namespace kernels::test {
namespace {

/// Runs the tuned CPU version inside `tamper`, which may change the buffers before and after.
Verdict verifyTampered(const Workload &workload, const Problem &problem,
                       const std::function<void(const Launch &, const Buffers &)> &tamper)
{
    const Version &honest = versionOf(workload, BackendKind::Cpu, "tuned");
    Version tampered = honest;
    tampered.prepare = [&](Backend &backend, const Problem &, const Buffers &buffers) -> Launch {
        return [&tamper, buffers, launch = honest.prepare(backend, problem, buffers)] { tamper(launch, buffers); };
    };
    const auto cpu = openCpu();
    return Trial(*cpu, workload, tampered, problem, 1).verify();
}

TEST(Verification, CatchesAVersionThatWritesNothing)
{
    for (const Workload &workload : allWorkloads()) {
        for (const Precision precision : workload.precisions)
            EXPECT_FALSE(verifyTampered(workload, {37, precision}, [](auto &, auto &) {}).isRight()) << workload.name;
    }
}

TEST(Verification, CatchesOneFlippedBitInAnyElement)
{
    for (const Workload &workload : allWorkloads()) {
        for (const Precision precision : workload.precisions) {
            const Problem problem{13, precision};
            const std::size_t elementBytes = problem.realBytes();
            for (std::size_t end = elementBytes; end <= workload.arrays(problem).back().bytes; end += elementBytes) {
                const Verdict verdict =
                    verifyTampered(workload, problem, [end](const Launch &run, const Buffers &buffers) {
                        run();
                        buffers.back().as<unsigned char>()[end - 1] ^= 0x80;
                    });
                ASSERT_FALSE(verdict.isRight()) << workload.name << ", byte " << end - 1;
            }
        }
    }
}

TEST(Verification, NamesASlightlyWrongElementInTheMiddleOfAProduct)
{
    constexpr std::size_t side = 300;
    const auto nudge = [](const Launch &run, const Buffers &buffers) {
        run();
        buffers[2].as<double>()[123 * side + 45] += 1e-10;
    };
    const Verdict verdict = verifyTampered(workloadNamed("matmul"), {side, Precision::Fp64}, nudge);
    EXPECT_GT(verdict.error(), verdict.tolerance());
    EXPECT_EQ(verdict.mistake().value_or("").rfind("Row 123, column 45 is ", 0), 0U) << verdict.mistake().value_or("");
}

TEST(Verification, CatchesAProductInTf32)
{
    constexpr std::size_t side = 1024;
    const auto roundInputs = [](const Launch &run, const Buffers &buffers) {
        constexpr std::uint32_t lastKeptBit = 1 << 13; // TF32 keeps 10 of a float's 23 bits of fraction.
        for (const Buffer &input : {buffers[0], buffers[1]}) {
            for (std::uint32_t *bits = input.as<std::uint32_t>(), *end = bits + side * side; bits != end; ++bits)
                *bits = (*bits + lastKeptBit / 2) & ~(lastKeptBit - 1);
        }
        run();
    };
    EXPECT_FALSE(verifyTampered(workloadNamed("matmul"), {side, Precision::Fp32}, roundInputs).isRight());
}

TEST(Verification, CatchesACopyPassedOffAsATranspose)
{
    const auto copy = [](const Launch &, const Buffers &buffers) {
        std::memcpy(buffers[1].as<void>(), buffers[0].as<void>(), buffers[0].bytes);
    };
    EXPECT_FALSE(verifyTampered(workloadNamed("transpose"), {2, Precision::Fp32}, copy).isRight());
}

TEST(Verdict, KeepsTheFirstMistakeAndTheLargestError)
{
    Verdict verdict(0.1);
    int index = 0;
    for (const double actual : {10.5, 12.0, 15.0})
        verdict.compare(actual, 10, 10, [i = index++] { return text("Element ", i); });
    EXPECT_EQ(verdict.mistake(), "Element 1 is 12 but should be 10.");
    EXPECT_DOUBLE_EQ(verdict.error(), 0.5);
}

} // namespace
} // namespace kernels::test
