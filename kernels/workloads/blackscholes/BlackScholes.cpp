// A formula with a logarithm, a root and two exponentials for every 20 bytes, and still memory sets a GPU's speed.

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/blackscholes/BlackScholes.simd.h"

namespace kernels::blackscholes {
namespace {

/// Spot prices, strike prices and years to expiry; the prices of calls and puts.
std::vector<Array> arrays(const Problem &problem)
{
    const Array input{Role::Input, problem.size * sizeof(float)};
    const Array output{Role::Output, problem.size * sizeof(float)};
    return {input, input, input, output, output};
}

Work work(const Problem &problem)
{
    // In Tuned.cu, with a function as one operation: 15 for each of the two normal distributions, and 22 around them.
    constexpr double operationsPerOption = 52;
    const auto options = static_cast<double>(problem.size);
    return {5 * sizeof(float) * options, operationsPerOption * options};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    const auto price = [](Random &source) { return source.between(50, 150); };
    random.fillWith<float>(inputs[0], price);
    random.fillWith<float>(inputs[1], price);
    random.fillWith<float>(inputs[2], [](Random &source) { return source.between(0.25, 5); });
}

struct Prices
{
    double call;
    double put;
};

Prices exactPrices(double spot, double strike, double years)
{
    const auto normalUpTo = [](double d) { return std::erfc(-d * M_SQRT1_2) / 2; };
    const double deviation = volatility * std::sqrt(years);
    const double strikeToday = strike * std::exp(-interestRate * years);
    const double d1 = std::log(spot / strikeToday) / deviation + deviation / 2;
    const double n1 = normalUpTo(d1);
    const double n2 = normalUpTo(d1 - deviation);
    return {spot * n1 - strikeToday * n2, strikeToday * (1 - n2) - spot * (1 - n1)};
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    // A price is the difference of the spot and the strike, each times a probability, so errors count in units of their
    // sum. A probability may be off by 4 ε, and discounting and the other roundings by as much again. An error in d1
    // passes on to d2, and all but cancels.
    constexpr double tolerance = 8 * std::numeric_limits<float>::epsilon();
    constexpr std::size_t leastPerThread = cheapItemsPerThread / 16;

    const auto check = [&](Verdict &verdict, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            const double spot = inputs[0].as<float>()[i];
            const double strike = inputs[1].as<float>()[i];
            const Prices exact = exactPrices(spot, strike, inputs[2].as<float>()[i]);
            verdict.compare(outputs[0].as<float>()[i], exact.call, spot + strike, [i] { return text("Call ", i); });
            verdict.compare(outputs[1].as<float>()[i], exact.put, spot + strike, [i] { return text("Put ", i); });
        }
    };
    return checkInParallel(problem.size, tolerance, check, leastPerThread);
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &priceRun<isa>; });
    const Options options{buffers[0].as<float>(), buffers[1].as<float>(), buffers[2].as<float>(),
                          buffers[3].as<float>(), buffers[4].as<float>()};
    return [=, &cpu] {
        cpu.forEachRun(problem.size, [&](std::size_t first, std::size_t length) { kernel(options, first, length); });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0],   buffers[1], buffers[2], buffers[3], buffers[4], std::uint64_t{problem.size},
            interestRate, volatility};
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    Program program = backend.program("workloads/blackscholes/Tuned");
    if (backend.device().backend == BackendKind::OpenCl)
        program.options.emplace_back("-cl-denorms-are-zero"); // None matter here, and they can cost instructions.
    const std::size_t optionsPerThread = backend.device().kind == DeviceKind::Cpu ? 16 : 4;
    const Grid grid = Grid::covering({divideUp(problem.size, optionsPerThread)}, {256});
    return backend.bind(program, "tuned", grid, arguments(problem, buffers));
}

} // namespace

Workload workload()
{
    Workload blackScholes;
    blackScholes.name = "blackscholes";
    blackScholes.summary = translatable("Price European call and put options by the Black-Scholes formula");
    blackScholes.lesson = translatable(
        "Every option takes a logarithm, a square root and two exponentials, so this looks like a test of arithmetic. "
        "Yet a GPU has those functions in hardware, and is done with an option before the next one's bytes arrive: "
        "compare its rate with that of stream. A processor builds each function from a dozen or so instructions, and "
        "needs wide vectors to keep up with its own, slower memory. Then look at the time with transfers. Every number "
        "is used once, so sending the options to the card usually takes longer than pricing them where they are.");
    blackScholes.sizeUnit = translatable("options");
    blackScholes.maxSize = std::size_t{1} << 32;
    blackScholes.sizeWithGpu = {1 << 27, 1 << 23};
    blackScholes.sizeWithoutGpu = {1 << 24, 1 << 18};
    blackScholes.awkwardSizes = {1, 13, 3, 4, 5, 16, 17, 63, 64, 65, 127, 128, 129, 1023, 1025, 4096, 4097, 100'003};
    blackScholes.precisions = {Precision::Fp32};
    blackScholes.arrays = arrays;
    blackScholes.work = work;
    blackScholes.generate = generate;
    blackScholes.verify = verify;
    blackScholes.split = splitByItems;
    blackScholes.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    blackScholes.starter = {"workloads/blackscholes/Naive",
                            "blackscholes",
                            {256},
                            [](const Problem &problem) { return Extent{problem.size}; },
                            arguments};
    return blackScholes;
}

} // namespace kernels::blackscholes
