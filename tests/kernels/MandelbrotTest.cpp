#include "kernels/workloads/mandelbrot/Mandelbrot.cuh"
#include "kernels/workloads/mandelbrot/MandelbrotReference.h"
#include "tests/kernels/CpuAnswer.h"

#include <array>
#include <numeric>

namespace kernels::test {
namespace {

using mandelbrot::mostSteps;
using mandelbrot::possibleCounts;

/// Replaces the answer with one in which `next` takes the steps, with x, y and the two parts of c.
template <typename Next>
void redraw(const CpuAnswer &answer, Next next)
{
    const std::size_t columns = answer.problem.columns();
    for (std::size_t pixel = 0; pixel < answer.problem.rows() * columns; ++pixel) {
        const float real = answer.inputs[0].as<float>()[pixel % columns];
        const float imaginary = answer.inputs[1].as<float>()[pixel / columns];
        int count = 0;
        for (std::array<float, 2> z{}; count < mostSteps && z[0] * z[0] + z[1] * z[1] <= 4; ++count)
            z = next(z[0], z[1], real, imaginary);
        answer.outputs[0].as<int>()[pixel] = count;
    }
}

TEST(Mandelbrot, KnowsTheCountsOfSimplePoints)
{
    // The orbit of ½ is 0.5, 0.75, 1.06, 1.63, 3.15, and that of -1 swings between -1 and 0.
    for (const auto &[real, count] : {std::pair(2.5, 1), {0.5, 5}, {0, mostSteps}, {-1, mostSteps}}) {
        EXPECT_EQ(possibleCounts(real, 0).least, count) << real;
        EXPECT_EQ(possibleCounts(real, 0).most, count) << real;
    }
}

TEST(Mandelbrot, AcceptsEveryWayOfRoundingThoughTheImagesDiffer)
{
    const CpuAnswer answer("mandelbrot", 200);
    const int *counts = answer.outputs[0].as<int>();
    const std::vector<int> tuned(counts, counts + 200 * 200);

    redraw(answer, [](float x, float y, float a, float b) { return std::array{x * x - y * y + a, 2 * x * y + b}; });
    EXPECT_EQ(answer.mistake(), "");
    redraw(answer, [](float x, float y, float a, float b) {
        return std::array{std::fma(x + y, x - y, a), std::fma(2 * x, y, b)};
    });
    EXPECT_EQ(answer.mistake(), "");
    EXPECT_FALSE(std::equal(tuned.begin(), tuned.end(), counts));
}

TEST(Mandelbrot, CatchesArithmeticOfSixteenBitsFraction)
{
    const auto coarse = [](float x) { return (x + 0x1.8p7F) - 0x1.8p7F; };
    const CpuAnswer answer("mandelbrot", 200);
    redraw(answer, [&](float x, float y, float a, float b) {
        return std::array{coarse(x * x - y * y + a), coarse(2 * x * y + b)};
    });
    EXPECT_NE(answer.mistake(), "");
}

TEST(Mandelbrot, AllowsASingleCountAtAllButOnePixelInEighty)
{
    constexpr int side = 200;
    const CpuAnswer answer("mandelbrot", side);
    int doubtful = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const mandelbrot::CountRange range =
            possibleCounts(answer.inputs[0].as<float>()[pixel % side], answer.inputs[1].as<float>()[pixel / side]);
        doubtful += range.least != range.most;
    }
    EXPECT_LT(doubtful, side * side / 80);
}

TEST(Mandelbrot, NamesACountThatIsOffByOne)
{
    const CpuAnswer answer("mandelbrot", {30, 50});
    ++answer.outputs[0].as<int>()[3 * 50 + 7];
    EXPECT_EQ(subjectOf(answer.mistake()), "Row 3, column 7");
}

TEST(Mandelbrot, StatesTheOperationsOfItsImagesToHalfAPerCent)
{
    for (const Size size : {Size(1024), Size(256, 4096)}) {
        const CpuAnswer answer("mandelbrot", size);
        const int *counts = answer.outputs[0].as<int>();
        const double steps = std::accumulate(counts, counts + answer.outputs[0].bytes / sizeof(int), 0.0);
        EXPECT_NEAR(answer.workload.work(answer.problem).operations / (7 * steps), 1, 0.005);
    }
}

} // namespace
} // namespace kernels::test
