// Pure arithmetic, but unevenly spread: one pixel takes a single step, and its neighbour perhaps hundreds.

#include "kernels/workloads/mandelbrot/Mandelbrot.cuh"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/workloads/mandelbrot/Mandelbrot.simd.h"
#include "kernels/workloads/mandelbrot/MandelbrotReference.h"

#include <algorithm>

namespace kernels::mandelbrot {
namespace {

/// Every image, of whatever shape, shows this square around the whole set.
constexpr double viewLeft = -2;
constexpr double viewTop = -1.25;
constexpr double viewSide = 2.5;

/// The mean count over that square, which a test holds against a drawn image.
constexpr double meanSteps = 129.6;

/// The real part for each column, the imaginary part for each row, and the counts.
std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.columns() * sizeof(float)},
            {Role::Input, problem.rows() * sizeof(float)},
            {Role::Output, problem.rows() * problem.columns() * sizeof(int)}};
}

/// The operations are those to be expected, and only for an image of a few rows or columns far from the true ones. The
/// rate counts pixels, which is exact, and stays true for a version that finds a way around some of the steps.
Work work(const Problem &problem)
{
    constexpr double operationsPerStep = 7; // Without the test of |z|, which need not follow every step.
    const auto pixels = static_cast<double>(problem.rows() * problem.columns());
    const auto coordinates = static_cast<double>(problem.rows() + problem.columns());
    return {sizeof(int) * pixels + sizeof(float) * coordinates, operationsPerStep * meanSteps * pixels,
            Tally{pixels / 1e9, "Gpixels/s"}};
}

/// Puts each column or row at a random place within its own stretch of the view.
void spreadFrom(double start, Random &random, const HostBuffer &coordinates)
{
    const std::size_t count = coordinates.bytes / sizeof(float);
    const double spacing = viewSide / static_cast<double>(count);
    for (std::size_t i = 0; i < count; ++i)
        coordinates.as<float>()[i] = static_cast<float>(start + (i + random.between(0, 1)) * spacing);
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    spreadFrom(viewLeft, random, inputs[0]);
    spreadFrom(viewTop, random, inputs[1]);
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    constexpr std::size_t taskColumns = 1024; // Whole bands would leave threads idle on an image of few rows.
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &drawBand<isa>; });
    const Image image{buffers[0].as<float>(), buffers[1].as<float>(), buffers[2].as<int>(), problem.rows(),
                      problem.columns()};
    const std::size_t across = divideUp(image.columns, taskColumns);
    return [=, &cpu] {
        cpu.forEach(across * divideUp(image.rows, bandRows), [&](std::size_t task) {
            const std::size_t left = task % across * taskColumns;
            kernel(image, task / across * bandRows, left, std::min(left + taskColumns, image.columns));
        });
    };
}

Extent pixelsOf(const Problem &problem)
{
    return {problem.columns(), problem.rows()};
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0], buffers[1], buffers[2], static_cast<int>(problem.rows()), static_cast<int>(problem.columns()),
            mostSteps};
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    Program program = backend.program("workloads/mandelbrot/Tuned");
    if (backend.device().backend == BackendKind::OpenCl)
        program.define("LEAP_STEPS", leapSteps);
    constexpr std::size_t squareSide = 4; // Of a work-item on a processor.
    const Extent squares{divideUp(problem.columns(), squareSide), divideUp(problem.rows(), squareSide)};
    const Grid grid = backend.device().kind == DeviceKind::Cpu
                          ? Grid::covering(squares, {16})
                          : Grid::covering(pixelsOf(problem), {blockColumns, blockRows});
    return backend.bind(program, "tuned", grid, arguments(problem, buffers));
}

} // namespace

Workload workload()
{
    Workload mandelbrot;
    mandelbrot.name = "mandelbrot";
    mandelbrot.summary = translatable("Draw the Mandelbrot set by counting the steps until each point escapes");
    mandelbrot.lesson =
        translatable("Three pixels in four escape after a few steps, and the rest take all 512. The threads of a "
                     "warp, like the lanes of a processor's vector, move together and wait for their slowest pixel. "
                     "That is called divergence, and it costs most in small images, where neighbours differ more: "
                     "sweep the size and watch the share of the peak grow. Almost nothing goes to the card, yet a "
                     "fast one takes longer to send the picture back than to draw it. On the set's edge the last "
                     "bit of rounding decides a count, so two right versions need not agree in every pixel.");
    mandelbrot.sizeUnit = translatable("side");
    mandelbrot.maxSize = 1 << 16;
    mandelbrot.takesShape = true;
    mandelbrot.sizeWithGpu = {8192, 1536};
    mandelbrot.sizeWithoutGpu = {1536, 192};
    mandelbrot.sweepFactor = 2;
    mandelbrot.awkwardSizes = {1, 7, 3, 4, 5, 8, 9, 15, 16, 17, 63, 65, 211, {1, 67}, {67, 1}, {5, 1025}, {18, 2053}};
    mandelbrot.precisions = {Precision::Fp32};
    mandelbrot.bound = Bound::Arithmetic;
    mandelbrot.arrays = arrays;
    mandelbrot.work = work;
    mandelbrot.generate = generate;
    mandelbrot.verify = verify;
    mandelbrot.split = splitByRows; // Each part is the whole view at fewer rows, as if they were dealt out in turn.
    mandelbrot.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    mandelbrot.starter = {"workloads/mandelbrot/Naive", "mandelbrot", {32, 8}, pixelsOf, arguments};
    return mandelbrot;
}

} // namespace kernels::mandelbrot
