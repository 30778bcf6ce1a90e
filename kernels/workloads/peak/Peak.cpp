// Thousands of multiply-adds for each number loaded, with nothing in their way.

#include "kernels/workloads/peak/Peak.cuh"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cpu/Processor.h"
#include "kernels/harness/TypedProgram.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/peak/Peak.simd.h"

namespace kernels::peak {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * problem.realBytes()}, {Role::Output, problem.size * problem.realBytes()}};
}

Work work(const Problem &problem)
{
    const auto elements = static_cast<double>(problem.size);
    return {2 * static_cast<double>(problem.realBytes()) * elements, 2.0 * steps * elements};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    forReal(problem, [&](auto real) { random.fill<decltype(real)>(inputs[0]); });
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    // Each step shrinks the distance to the fixed point by `factor`.
    const long double fixedPoint = addend / (1.0L - factor);
    const long double shrinkage = std::pow(static_cast<long double>(factor), steps);
    return forReal(problem, [&](auto real) {
        using Real = decltype(real);
        // A step rounds a value under 32, twice without fused multiply-add, by up to 8 epsilon each time. That adds up
        // like a random walk to at most 7 epsilon sqrt(steps). Ten times as much is a ninth of a step left out.
        const double tolerance = 70 * std::numeric_limits<Real>::epsilon() * std::sqrt(steps);
        const Real *input = inputs[0].as<Real>();
        return checkElements(outputs[0].as<Real>(), problem.size, tolerance,
                             [&](std::size_t i) { return fixedPoint + shrinkage * (input[i] - fixedPoint); });
    });
}

template <Isa isa, typename Real>
Launch inRegisters(CpuBackend &cpu, std::size_t count, const Buffers &buffers)
{
    return [=, &cpu] {
        constexpr std::size_t batch = chains * vectorBytesOf(isa) / sizeof(Real);
        cpu.forEach(divideUp(count, batch), [&](std::size_t index) {
            const std::size_t first = index * batch;
            CpuKernel<isa, Real>::multiplyAdd(buffers[0].as<Real>() + first, buffers[1].as<Real>() + first,
                                              std::min(count - first, std::size_t{batch}));
        });
    };
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto prepare = forIsa(
        cpu.isa(), [&](auto isa) { return problem.isDouble() ? &inRegisters<isa, double> : &inRegisters<isa, float>; });
    return prepare(cpu, problem.size, buffers);
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const bool isProcessor = backend.device().kind == DeviceKind::Cpu;
    const std::size_t lanes = isProcessor ? vectorBytesOf(bestIsa()) / problem.realBytes() : 1;
    const std::size_t threads = isProcessor ? 1 : blockThreads;
    return TypedProgram(backend, "workloads/peak/Peak", problem)
        .define("VECTOR", problem.realType(lanes))
        .define("LANES", lanes)
        .define("STEPS", steps)
        .define("FACTOR", text(std::hexfloat, factor, 'f'))
        .define("ADDEND", text(std::hexfloat, addend, 'f'))
        .define("CHAINS", chains)
        .define("UNROLL", isProcessor ? 1 : unroll)
        .bind("multiplyAdd", Grid::covering({divideUp(problem.size, chains * lanes)}, {threads}),
              {buffers[0], buffers[1], static_cast<unsigned>(problem.size)});
}

} // namespace

Workload workload()
{
    Workload peak;
    peak.name = "peak";
    peak.summary = translatable("Take every number through 4,096 multiply-adds");
    peak.lesson = translatable(
        "The most arithmetic that a device can do: each number is loaded once and then worked on in a "
        "register thousands of times, with enough independent ones in flight to fill every unit on every "
        "cycle. No real program gets more, so this is the largest speedup that arithmetic can give. Compare "
        "FP32 with FP64. A processor or a data-centre card does doubles at half the rate; a consumer card at "
        "a 32nd or less, and may lose to the processor.");
    peak.sizeUnit = translatable("elements");
    peak.maxSize = std::size_t{1} << 31;
    peak.sizeWithGpu = {1 << 24, 1 << 22};
    peak.sizeWithoutGpu = {1 << 19, 1 << 14};
    peak.awkwardSizes = {1, 13, 47, 48, 49, 95, 97, 191, 192, 193, 1535, 1536, 1537, 5003};
    peak.precisions = {Precision::Fp32, Precision::Fp64};
    peak.bound = Bound::Arithmetic;
    peak.arrays = arrays;
    peak.work = work;
    peak.generate = generate;
    peak.verify = verify;
    peak.split = splitByItems;
    peak.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    return peak;
}

} // namespace kernels::peak
