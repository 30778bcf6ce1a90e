// Verification that cannot fail proves nothing: each of these damages a right answer and expects it to be caught.

#include "kernels/backends/Backends.h"
#include "kernels/backends/Text.h"
#include "kernels/harness/Trial.h"
#include "kernels/workloads/peak/Peak.cuh"
#include "tests/kernels/Targets.h"

#include <cstring>

namespace kernels::test {
namespace {

/// On the CPU back end if the workload has a version there.
struct Subject
{
    explicit Subject(const Workload &workload)
        : tuned(workload.versions.front().backend == BackendKind::Cpu ? workload.versions.front()
                                                                      : workload.version(BackendKind::OpenCl, "tuned")),
          backend(openBackend(findDevices(tuned.backend, {}).front(), {}))
    {}

    const Version &tuned;
    std::unique_ptr<Backend> backend;
};

/// Runs the tuned version inside `tamper`, which may change the buffers before and after.
Verdict verifyTampered(const Workload &workload, const Problem &problem,
                       const std::function<void(const Launch &, const Buffers &)> &tamper)
{
    const Subject honest(workload);
    Version tampered = honest.tuned;
    tampered.prepare = [&](Backend &backend, const Problem &, const Buffers &buffers) -> Launch {
        return
            [&tamper, buffers, launch = honest.tuned.prepare(backend, problem, buffers)] { tamper(launch, buffers); };
    };
    return Trial({*honest.backend}, {workload, tampered, problem}, 1).verify();
}

/// Changes a float or an integer greatly, at the first and last element and at some 200 in between.
void expectEachFlipCaught(const Rig &rig, const HostBuffer &output, std::size_t elementBytes)
{
    const std::size_t count = divideUp(output.bytes, elementBytes);
    for (std::size_t i = 0; i < count; ++i) {
        if (i % (count / 200 | 1) != 0 && i != count - 1)
            continue;
        unsigned char &topByte = output.as<unsigned char>()[std::min((i + 1) * elementBytes, output.bytes) - 1];
        topByte ^= 0x40;
        ASSERT_FALSE(rig.check().isRight()) << "element " << i;
        topByte ^= 0x40;
    }
}

TEST(Verification, CatchesAVersionThatWritesNothing)
{
    for (const Workload &workload : allWorkloads()) {
        for (const Problem &problem : workload.problemsOf(workload.awkwardSizes[1]))
            EXPECT_FALSE(verifyTampered(workload, problem, [](auto &, auto &) {}).isRight()) << workload.name;
    }
}

TEST(Verification, CatchesOneFlippedBitInAnyElement)
{
    for (const Workload &workload : allWorkloads()) {
        const Subject subject(workload);
        for (const Problem &problem : workload.problemsOf(workload.awkwardSizes[1])) {
            SCOPED_TRACE(text(workload.name, ' ', problem.operation, " in ", problem.realType()));
            const Rig rig(*subject.backend, {workload, subject.tuned, problem}, 1);
            rig.launch()();
            rig.fetchOutputs();
            subject.backend->finish();
            ASSERT_EQ(rig.check().mistake(), std::nullopt);
            for (const HostBuffer &output : rig.outputs())
                expectEachFlipCaught(rig, output, problem.realBytes());
        }
    }
}

TEST(Verification, CatchesAPeakThatLeavesOutOneStep)
{
    const auto undoOneStep = [](const Launch &run, const Buffers &buffers) {
        run();
        float &x = buffers[1].as<float>()[5];
        x = (x - peak::addend) / peak::factor;
    };
    EXPECT_FALSE(verifyTampered(workloadNamed("peak"), {13, Precision::Fp32}, undoOneStep).isRight());
}

TEST(Verification, CatchesAMistakeOnAnyDeviceOfATeam)
{
    const Workload &scale = workloadNamed("scale");
    const auto first = openCpu();
    const auto second = openCpu();
    Version lazy = scale.versions.front();
    lazy.prepare = [&](Backend &backend, const Problem &problem, const Buffers &buffers) {
        return &backend == second.get() ? Launch([] {}) : scale.versions.front().prepare(backend, problem, buffers);
    };
    EXPECT_FALSE(Trial({*first, *second}, {scale, lazy, {9}}, 1).verify().isRight());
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

TEST(Verification, NamesTheFirstOfSeveralWrongElementsOfAMatrix)
{
    constexpr std::size_t side = 100;
    const auto spoil = [](const Launch &run, const Buffers &buffers) {
        run();
        buffers.back().as<float>()[41 * side + 90] += 1;
        buffers.back().as<float>()[42 * side + 3] += 50;
    };
    for (const char *name : {"matmul", "transpose"}) {
        const std::string mistake =
            verifyTampered(workloadNamed(name), {side, Precision::Fp32}, spoil).mistake().value_or("");
        EXPECT_EQ(mistake.rfind("Row 41, column 90 is ", 0), 0U) << mistake;
    }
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

TEST(Verdict, NamesTheFirstMistakeWhicheverThreadFindsIt)
{
    std::vector<float> values(1 << 20);
    values[7] = 1;
    values.back() = 3;
    const Verdict verdict = checkElements(values.data(), values.size(), 0, [](std::size_t) { return 0; });
    EXPECT_EQ(verdict.mistake(), "Element 7 is 1 but should be 0.");
    EXPECT_EQ(verdict.error(), 3);
}

} // namespace
} // namespace kernels::test
