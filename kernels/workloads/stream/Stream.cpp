// Two of the four loops of McCalpin's STREAM benchmark: the copy a = b, and the triad a = b + 3 c.

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/stream/Stream.simd.h"

namespace kernels::stream {
namespace {

constexpr float factor = 3;

bool isTriad(const Problem &problem)
{
    return problem.operation == "triad";
}

/// b, for the triad c, and a.
std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t bytes = problem.size * sizeof(float);
    std::vector<Array> all(isTriad(problem) ? 2 : 1, {Role::Input, bytes});
    all.push_back({Role::Output, bytes});
    return all;
}

Work work(const Problem &problem)
{
    const auto elements = static_cast<double>(problem.size);
    return isTriad(problem) ? Work{3 * sizeof(float) * elements, 2 * elements} : Work{2 * sizeof(float) * elements, 0};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    for (const HostBuffer &input : inputs)
        random.fill<float>(input);
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const float *a = outputs[0].as<float>();
    const float *b = inputs.front().as<float>();
    const float *c = inputs.back().as<float>();
    if (!isTriad(problem))
        return checkElements(a, problem.size, 0, [b](std::size_t i) { return b[i]; });
    // The product and the sum are under 4, where a float is rounded by at most epsilon.
    constexpr double twoRoundings = 2 * std::numeric_limits<float>::epsilon();
    return checkElements(a, problem.size, twoRoundings, [=](std::size_t i) { return b[i] + double{factor} * c[i]; });
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    if (!isTriad(problem))
        return [&cpu, buffers] { cpu.copy(buffers[0], buffers[1]); };
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &streaming::triad<isa>; });
    return [=, &cpu] {
        cpu.forEachRun(problem.size, [&](std::size_t first, std::size_t length) {
            kernel(buffers[0].as<float>() + first, buffers[1].as<float>() + first, buffers[2].as<float>() + first,
                   length, factor);
        });
    };
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const std::size_t elementsPerThread = backend.device().kind == DeviceKind::Cpu ? 16 : 4;
    std::vector<Argument> arguments(buffers.begin(), buffers.end());
    arguments.emplace_back(std::uint64_t{problem.size});
    if (isTriad(problem))
        arguments.emplace_back(factor);
    return backend.bind(backend.program("workloads/stream/Stream"), problem.operation,
                        Grid::covering({divideUp(problem.size, elementsPerThread)}, {256}), arguments);
}

} // namespace

Workload workload()
{
    Workload stream;
    stream.name = "stream";
    stream.summary = translatable("Copy an array, and add a multiple of one array to another");
    stream.lesson = translatable(
        "These two loops are the customary measure of memory bandwidth, and so the ceiling for every kernel that does "
        "little with each number. The triad does arithmetic and the copy does none, yet both move about as many bytes "
        "a second: the processor or card is waiting for memory either way. Sweep the size to see how much work it "
        "takes to keep a GPU busy. Small arrays are done before the launch is paid for.");
    stream.sizeUnit = translatable("elements");
    stream.maxSize = std::size_t{1} << 33;
    stream.sizeWithGpu = {1 << 27, 1 << 24};
    stream.sizeWithoutGpu = {1 << 26, 1 << 21};
    stream.awkwardSizes = {1, 13, 3, 4, 5, 15, 16, 17, 1023, 1024, 1025, 4095, 4097, 200'003};
    stream.precisions = {Precision::Fp32};
    stream.operations = {{"copy"}, {"triad"}};
    stream.arrays = arrays;
    stream.work = work;
    stream.generate = generate;
    stream.verify = verify;
    stream.split = splitByItems;
    stream.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    return stream;
}

} // namespace kernels::stream
