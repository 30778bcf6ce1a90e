// Gravity between all pairs of bodies: very much arithmetic on very little data.

#include "kernels/workloads/nbody/Nbody.cuh"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/SpotCheck.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/nbody/Nbody.simd.h"

namespace kernels::nbody {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * sizeof(Body)}, {Role::Output, problem.size * sizeof(Acceleration)}};
}

Work work(const Problem &problem)
{
    constexpr double operationsPerPair = 20; // By custom: 18, and two for the reciprocal square root.
    const auto bodies = static_cast<double>(problem.size);
    return {(sizeof(Body) + sizeof(Acceleration)) * bodies, operationsPerPair * bodies * bodies};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    random.fill<float>(inputs[0]);
    for (std::size_t i = 0; i < problem.size; ++i)
        inputs[0].as<Body>()[i].mass = static_cast<float>(random.between(0.5, 1.5) / static_cast<double>(problem.size));
}

/// A sum, and the sum of its terms' magnitudes, by which rounding errors go.
struct Sum
{
    void add(double term)
    {
        value += term;
        magnitude += std::abs(term);
    }

    double value = 0;
    double magnitude = 0;
};

void compareBody(Verdict &verdict, const Body *bodies, std::size_t count, std::size_t index, Acceleration actual)
{
    const Body target = bodies[index];
    Sum x, y, z;
    for (const Body *source = bodies; source != bodies + count; ++source) {
        const double dx = double{source->x} - target.x;
        const double dy = double{source->y} - target.y;
        const double dz = double{source->z} - target.z;
        const double squared = dx * dx + dy * dy + dz * dz + softeningSquared;
        const double strength = source->mass / (squared * std::sqrt(squared));
        x.add(dx * strength);
        y.add(dy * strength);
        z.add(dz * strength);
    }
    const auto nameAlong = [index](char axis) {
        return [=] { return text("The acceleration of body ", index, " along ", axis); };
    };
    verdict.compare(actual.x, x.value, x.magnitude, nameAlong('x'));
    verdict.compare(actual.y, y.value, y.magnitude, nameAlong('y'));
    verdict.compare(actual.z, z.value, z.magnitude, nameAlong('z'));
}

/// A pull is off by at most 16 ε, mostly from cubing a root that is good to 2 ε. Adding n of them one by one is a
/// random walk of roundings with a deviation of at most ε √n / 6, of which six are allowed. Towards a million bodies,
/// the weakest pulls are also lost in the sum altogether. That grows with (n ε)², and was measured at up to 1/128 of
/// it.
double toleranceFor(std::size_t bodies)
{
    constexpr double epsilon = std::numeric_limits<float>::epsilon();
    const auto n = static_cast<double>(bodies);
    return epsilon * (16 + std::sqrt(n)) + std::pow(n * epsilon, 2) / 64;
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    constexpr std::size_t mostPairs = 1 << 30; // Some seconds of one core; all pairs of 32,768 bodies.

    const auto *actual = outputs[0].as<Acceleration>();
    return SpotCheck{problem.size, mostPairs / problem.size, toleranceFor(problem.size)}.run(
        [&](std::size_t i) { return std::isfinite(actual[i].x + actual[i].y + actual[i].z); },
        [&](Verdict &verdict, std::size_t i) {
            compareBody(verdict, inputs[0].as<Body>(), problem.size, i, actual[i]);
        });
}

Acceleration accelerationOf(const Body &target, const Body *bodies, std::size_t count)
{
    Acceleration sum{};
    for (const Body *source = bodies; source != bodies + count; ++source) {
        const float dx = source->x - target.x;
        const float dy = source->y - target.y;
        const float dz = source->z - target.z;
        const float squared = dx * dx + dy * dy + dz * dz + softeningSquared;
        const float strength = source->mass / (squared * std::sqrt(squared));
        sum = {sum.x + dx * strength, sum.y + dy * strength, sum.z + dz * strength};
    }
    return sum;
}

Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    return [&cpu, count = problem.size, bodies = buffers[0].as<Body>(), output = buffers[1].as<Acceleration>()] {
        cpu.forEach(count, [=](std::size_t i) { output[i] = accelerationOf(bodies[i], bodies, count); });
    };
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &accelerateGroup<isa>; });
    const std::size_t targets = groupTargets(cpu.isa());
    return [=, &cpu] {
        cpu.forEach(divideUp(problem.size, targets), [&](std::size_t group) {
            kernel(buffers[0].as<Body>(), buffers[1].as<Acceleration>(), problem.size, group * targets);
        });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0], buffers[1], static_cast<int>(problem.size), softeningSquared};
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    Program program = backend.program("workloads/nbody/Tuned");
    if (backend.device().backend == BackendKind::OpenCl) {
        program.define("TEAMS", teams).define("TEAM_ITEMS", teamThreads);
        program.define("TARGETS_PER_ITEM", targetsPerThread).define("SLICE_SOURCES", sliceSources);
        program.options.emplace_back("-cl-denorms-are-zero"); // None matter here, and they can cost instructions.
    }
    constexpr std::size_t targetsPerItemOnProcessor = 16;
    const Grid grid = backend.device().kind == DeviceKind::Cpu
                          ? Grid{{divideUp(problem.size, targetsPerItemOnProcessor)}, {1}}
                          : Grid{{divideUp(problem.size, blockTargets)}, {teamThreads, teams}};
    return backend.bind(program, "tuned", grid, arguments(problem, buffers));
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{1 << 15, 1 << 19};
    const Starter starter{"workloads/nbody/Naive",
                          "nbody",
                          {256},
                          [](const Problem &problem) { return Extent{problem.size}; },
                          arguments};

    Workload nbody;
    nbody.name = "nbody";
    nbody.summary = translatable("Add up the pull of gravity between all pairs of bodies");
    nbody.lesson = translatable(
        "Twice the bodies are four times the work but only twice the data, so transfers hardly count and the "
        "speedup comes close to the ratio of the two peaks. Nothing reaches its peak, which assumes that "
        "every instruction is a multiply-add: on a GPU, the 20 operations of a pair take 13 instructions, "
        "which allows 77 %. The naive version pays for an exactly rounded division and square root, loads a "
        "body for every pair, and has too few threads for a large card. Sweep the size to see how many "
        "bodies it takes to fill one.");
    nbody.sizeUnit = translatable("bodies");
    nbody.maxSize = 1 << 20;
    nbody.sizeWithGpu = {65536, 16384};
    nbody.sizeWithoutGpu = {12288, 768};
    nbody.sweepFactor = 2;
    nbody.awkwardSizes = {1, 13, 2, 15, 16, 17, 63, 64, 65, 127, 128, 129, 257, 1023, 1024, 1025, 2311};
    nbody.precisions = {Precision::Fp32};
    nbody.bound = Bound::Arithmetic;
    nbody.arrays = arrays;
    nbody.work = work;
    nbody.generate = generate;
    nbody.verify = verify;
    nbody.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},     {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap},
        {BackendKind::Cuda, "tuned", tunedOnGrid},   starter.naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnGrid}, starter.naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    nbody.starter = starter;
    return nbody;
}

} // namespace kernels::nbody
