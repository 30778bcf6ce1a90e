// The least that a kernel can do: read an integer, double it, write it. Memory alone sets its speed.

#include "kernels/backends/GridBackend.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/scale/Scale.simd.h"

namespace kernels::scale {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * sizeof(int)}, {Role::Output, problem.size * sizeof(int)}};
}

Work work(const Problem &problem)
{
    const auto elements = static_cast<double>(problem.size);
    return {2 * sizeof(int) * elements, elements};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fill<int>(inputs[0], 1e9); // Twice that is still an int.
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const int *input = inputs[0].as<int>();
    return checkElements(outputs[0].as<int>(), problem.size, 0, [input](std::size_t i) { return 2.0 * input[i]; });
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &doubleEach<isa>; });
    return [=, &cpu] {
        cpu.forEachRun(problem.size, [&](std::size_t first, std::size_t length) {
            kernel(buffers[0].as<int>() + first, buffers[1].as<int>() + first, length);
        });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0], buffers[1], std::uint64_t{problem.size}};
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const std::size_t elementsPerThread = backend.device().kind == DeviceKind::Cpu ? 16 : 4;
    const Grid grid = Grid::covering({divideUp(problem.size, elementsPerThread)}, {256});
    return backend.bind(backend.program("workloads/scale/Scale"), "scale", grid, arguments(problem, buffers));
}

} // namespace

Workload workload()
{
    Workload scale;
    scale.name = "scale";
    scale.summary = translatable("Multiply every integer of an array by two");
    scale.lesson = translatable(
        "One multiplication for every eight bytes moved: the arithmetic is free, and the rate is that of the memory. A "
        "GPU's memory is ten to thirty times faster than a processor's, and so is this kernel. Now look at the speedup "
        "with transfers. The link to the card is slower than the processor's own memory, so the trip alone takes "
        "longer than doing the work at home. Work this light pays only on data that is already on the card.");
    scale.sizeUnit = translatable("elements");
    scale.maxSize = std::size_t{1} << 33;
    scale.sizeWithGpu = {1 << 28, 1 << 24};
    scale.sizeWithoutGpu = {1 << 26, 1 << 21};
    scale.awkwardSizes = {1, 13, 3, 4, 5, 15, 16, 17, 1023, 1024, 1025, 4095, 4096, 4097, 200'003};
    scale.arrays = arrays;
    scale.work = work;
    scale.generate = generate;
    scale.verify = verify;
    scale.split = splitByItems;
    scale.starter = {"workloads/scale/Naive",
                     scale.name,
                     {256},
                     [](const Problem &problem) { return Extent{problem.size}; },
                     arguments};
    scale.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    return scale;
}

} // namespace kernels::scale
