#include "kernels/workloads/sort/Sort.h"

#include <algorithm>

namespace kernels::sort {
namespace {

/// Of the kernels that count digits: enough to fill a multiprocessor, and no more, as each ends with a round of
/// atomics.
constexpr std::size_t countingBlocksPerUnit = 8;

/// The keys go back and forth between a spare array and the output, where the last pass leaves them.
class Route
{
public:
    Route(Backend &backend, const Buffers &buffers)
        : m_input(buffers[0]), m_output(buffers[1]), m_spare(backend.allocate(m_input.bytes))
    {}

    const Buffer &source(int pass) const { return pass == 0 ? m_input : target(pass - 1); }
    const Buffer &target(int pass) const { return (passes - pass) % 2 == 1 ? m_output : m_spare; }

private:
    Buffer m_input;
    Buffer m_output;
    Buffer m_spare;
};

Buffer allocateCounters(Backend &backend, std::size_t count)
{
    return backend.allocate(count * sizeof(std::uint32_t));
}

Launch clearing(Backend &backend, const Buffer &buffer)
{
    return [&backend, buffer] { backend.fill(buffer, 0); };
}

Launch radixOnOpenClGpu(GridBackend &gpu, const Program &program, std::uint32_t count, const Route &route)
{
    const std::size_t tiles = divideUp(count, opencl::tileKeys);
    const std::uint32_t tilesPerChunk = divideUp(tiles, countingBlocksPerUnit * gpu.device().computeUnits);
    const std::uint32_t chunks = divideUp(tiles, tilesPerChunk);
    const Buffer beforeTile = allocateCounters(gpu, tiles * radix);
    const Buffer ofChunk = allocateCounters(gpu, radix * chunks);
    const Buffer totals = allocateCounters(gpu, passes * radix);

    std::vector<Launch> launches{clearing(gpu, totals)};
    for (int pass = 0; pass < passes; ++pass) {
        const Buffer &source = route.source(pass);
        launches.push_back(gpu.bind(program, "countDigits", {{chunks}, {radix}},
                                    {source, count, pass, tilesPerChunk, beforeTile, ofChunk, totals}));
        launches.push_back(gpu.bind(program, "scanCounts", {{radix}, {radix}}, {ofChunk, chunks, pass, totals}));
        launches.push_back(
            gpu.bind(program, "scatter", {{tiles}, {radix}},
                     {source, route.target(pass), count, pass, tilesPerChunk, beforeTile, ofChunk, chunks}));
    }
    return inTurn(std::move(launches));
}

Launch radixOnOpenClProcessor(GridBackend &processor, const Program &program, std::uint32_t count, const Route &route)
{
    constexpr std::size_t chunksPerThread = 4; // They even out slow threads.
    const std::size_t chunks = chunksPerThread * processor.device().computeUnits;
    const std::uint32_t chunkKeys = divideUp(count, chunks);
    const Buffer ofChunk = allocateCounters(processor, chunks * radix);
    const Grid grid{{chunks}, {1}};

    std::vector<Launch> launches;
    for (int pass = 0; pass < passes; ++pass) {
        const Buffer &source = route.source(pass);
        launches.push_back(processor.bind(program, "countChunk", grid, {source, count, pass, chunkKeys, ofChunk}));
        launches.push_back(processor.bind(program, "scatterChunk", grid,
                                          {source, route.target(pass), count, pass, chunkKeys, ofChunk}));
    }
    return inTurn(std::move(launches));
}

} // namespace

Launch radixOnCuda(GridBackend &cuda, const Problem &problem, const Buffers &buffers)
{
    const Program program = cuda.program("workloads/sort/Radix");
    const std::uint32_t count = problem.size;
    const std::size_t tiles = divideUp(count, onesweep::tileKeys);
    const std::size_t countingBlocks = std::min(tiles, countingBlocksPerUnit * cuda.device().computeUnits);
    const Extent threads{onesweep::blockThreads};
    const Route route(cuda, buffers);
    const Buffer totals = allocateCounters(cuda, passes * radix);
    const Buffer tilesTaken = allocateCounters(cuda, passes);
    const Buffer news = allocateCounters(cuda, passes * tiles * radix);

    std::vector<Launch> launches{clearing(cuda, totals), clearing(cuda, tilesTaken), clearing(cuda, news)};
    launches.push_back(cuda.bind(program, "countDigits", {{countingBlocks}, threads}, {buffers[0], count, totals}));
    for (int pass = 0; pass < passes; ++pass) {
        launches.push_back(cuda.bind(program, "sortByDigit", {{tiles}, threads},
                                     {route.source(pass), route.target(pass), count, pass, totals, tilesTaken, news}));
    }
    return inTurn(std::move(launches));
}

Launch radixOnOpenCl(GridBackend &openCl, const Problem &problem, const Buffers &buffers)
{
    Program program = openCl.program("workloads/sort/Radix");
    program.define("DIGIT_BITS", digitBits).define("KEYS_PER_ITEM", opencl::keysPerItem);
    const auto prepare = openCl.device().kind == DeviceKind::Cpu ? radixOnOpenClProcessor : radixOnOpenClGpu;
    return prepare(openCl, program, problem.size, Route(openCl, buffers));
}

Launch bitonicOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    constexpr std::uint32_t tileKeys = bitonic::tileKeys;
    Program program = backend.program("workloads/sort/Bitonic");
    if (backend.device().backend == BackendKind::OpenCl)
        program.define("TILE", tileKeys);
    const std::uint32_t count = problem.size;
    const Buffer &keys = buffers[1];

    // A processor would only take a group's items in turn, and save their state at every barrier.
    const std::size_t tileThreads = backend.device().kind == DeviceKind::Cpu ? 1 : bitonic::blockThreads;
    const auto withinTiles = [&](const Buffer &source, std::uint32_t firstRun, std::uint32_t lastRun) {
        return backend.bind(program, "stepsWithinTiles", {{divideUp(count, tileKeys)}, {tileThreads}},
                            {source, keys, count, firstRun, lastRun});
    };
    const auto acrossTiles = [&](std::uint32_t run, std::uint32_t distance) {
        const Grid pairs = Grid::covering({roundUp(count, 2 * distance) / 2}, {bitonic::blockThreads});
        return backend.bind(program, "stepAcrossTiles", pairs, {keys, count, run, distance});
    };

    std::vector<Launch> launches{withinTiles(buffers[0], 2, tileKeys)};
    for (std::uint32_t run = 2 * tileKeys; run / 2 < count; run *= 2) {
        for (std::uint32_t distance = run / 2; distance >= tileKeys; distance /= 2)
            launches.push_back(acrossTiles(run, distance));
        launches.push_back(withinTiles(keys, run, run));
    }
    return inTurn(std::move(launches));
}

} // namespace kernels::sort
