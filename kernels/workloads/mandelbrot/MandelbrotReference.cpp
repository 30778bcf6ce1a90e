// Near the set's edge an orbit is chaotic, and two right versions that round differently give different counts. So the
// reference follows the orbit in double precision, and around it a disc that holds every orbit that FP32 can produce.
// No count is possible before that disc reaches the circle |z| = 2, and none after it has passed it.

#include "kernels/workloads/mandelbrot/MandelbrotReference.h"

#include "kernels/harness/SpotCheck.h"
#include "kernels/workloads/mandelbrot/Mandelbrot.cuh"

#include <algorithm>

namespace kernels::mandelbrot {

CountRange possibleCounts(double real, double imaginary)
{
    // In units of |z|² + |c|, and in any order, fused or not, a step's real part is off by at most 2 ε and its
    // imaginary part by ε. The test of |z|² can be off by ε as well.
    constexpr double epsilon = std::numeric_limits<float>::epsilon();
    constexpr double stepError = 2.25 * epsilon;
    constexpr double surelyInside = 2 * (1 - epsilon);
    constexpr double surelyOutside = 2 * (1 + epsilon);

    const double sizeOfC = std::sqrt(real * real + imaginary * imaginary);
    double x = real;
    double y = imaginary;
    double radius = 0;
    int least = mostSteps;
    for (int count = 1; count < mostSteps; ++count) {
        const double size = std::sqrt(x * x + y * y);
        const double farthest = size + radius;
        if (farthest > surelyInside)
            least = std::min(least, count);
        if (size - radius > surelyOutside)
            return {least, count};
        if (radius > surelyOutside)
            break; // A disc that is larger than the circle tells nothing more.
        radius = radius * (size + farthest) + stepError * (farthest * farthest + sizeOfC);
        const double nextX = x * x - y * y + real;
        y = 2 * x * y + imaginary;
        x = nextX;
    }
    return {least, mostSteps};
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    constexpr std::size_t mostPixels = 1 << 22; // About two seconds of one core; all of 2048 x 2048.

    const int *counts = outputs[0].as<int>();
    const auto comparePixel = [&](Verdict &verdict, std::size_t pixel) {
        const std::size_t row = pixel / problem.columns();
        const std::size_t column = pixel % problem.columns();
        const CountRange range = possibleCounts(inputs[0].as<float>()[column], inputs[1].as<float>()[row]);
        verdict.compare(counts[pixel], std::clamp(counts[pixel], range.least, range.most), 1,
                        [=] { return cellName(row, column); });
    };
    return SpotCheck{problem.rows() * problem.columns(), mostPixels, 0}.run(
        [counts](std::size_t pixel) { return counts[pixel] >= 1 && counts[pixel] <= mostSteps; }, comparePixel);
}

} // namespace kernels::mandelbrot
