#include "kernels/backends/cpu/Processor.h"
#include "kernels/harness/TypedProgram.h"
#include "kernels/workloads/matmul/Matmul.h"
#include "kernels/workloads/matmul/Matmul.simd.h"
#include "kernels/workloads/matmul/Tiling.cuh"

namespace kernels::matmul {
namespace {

Launch tunedOnGpu(GridBackend &gpu, const Problem &problem, const Buffers &buffers)
{
    const int height = static_cast<int>(problem.rows());
    const int side = static_cast<int>(problem.columns());
    const auto tilesOf = [=](const Tiling &t) { return Extent{divideUp(side, t.columns), divideUp(height, t.rows)}; };
    const bool hasTensorCores = problem.isDouble() && gpu.device().hasFp64TensorCores;
    const Tiling &large = hasTensorCores ? tensorTiling : problem.isDouble() ? largeDoubleTiling : largeFloatTiling;
    const bool fillsCard = tilesOf(large).x * tilesOf(large).y >= static_cast<std::size_t>(gpu.device().computeUnits);
    const Tiling &tiling = fillsCard ? large : smallTiling;
    const Extent tiles = tilesOf(tiling);

    TypedProgram program(gpu, "workloads/matmul/Tuned", problem);
    program.define("PIECE", problem.realType(16 / problem.realBytes()))
        .define("ROWS", tiling.rows)
        .define("COLUMNS", tiling.columns)
        .define("DEPTH", tiling.depth)
        .define("PATCH_ROWS", tiling.patchRows)
        .define("PATCH_COLUMNS", tiling.patchColumns)
        .define("PACK_SIDE", packSide)
        .define("PACK_ROWS", packRows);

    std::vector<Launch> launches;
    const std::size_t depth = roundUp(side, tiling.depth);
    const auto pack = [&](const std::string &kernel, const Buffer &matrix, int rows, std::size_t width) {
        Buffer packed = gpu.allocate(width * depth * problem.realBytes());
        const Grid grid{{width / packSide, divideUp(depth, packSide)}, {packSide, packRows}};
        launches.push_back(
            program.bind(kernel, grid, {matrix, packed, rows, side, static_cast<int>(width), static_cast<int>(depth)}));
        return packed;
    };
    const Buffer a = pack("packA", buffers[0], height, tiles.y * tiling.rows);
    const Buffer b =
        side % tiling.columns == 0 ? buffers[1] : pack("packB", buffers[1], side, tiles.x * tiling.columns);

    const std::size_t threads = tiling.rows / tiling.patchRows * (tiling.columns / tiling.patchColumns);
    const char *kernel = !program.isCuda() ? "tuned" : fillsCard ? "large" : "small";
    const Grid grid{tiles, {threads}};
    const std::vector<Argument> arguments{a, b, buffers[2], height, side};
    launches.push_back(hasTensorCores && fillsCard
                           ? gpu.bind(gpu.program("workloads/matmul/TensorCores"), "onTensorCores", grid, arguments)
                           : program.bind(kernel, grid, arguments));
    return inTurn(launches);
}

Launch tunedOnProcessor(GridBackend &opencl, const Problem &problem, const Buffers &buffers)
{
    const int height = static_cast<int>(problem.rows());
    const int side = static_cast<int>(problem.columns());
    const std::size_t lanes = vectorBytesOf(bestIsa()) / problem.realBytes();
    const Extent patch{patchRowsOf(bestIsa()), patchVectors * lanes};
    const Extent panels{divideUp(height, patch.x), divideUp(side, patch.y)};

    TypedProgram program(opencl, "workloads/matmul/TunedForProcessor", problem);
    program.define("VECTOR", problem.realType(lanes)).define("LANES", lanes).define("PATCH_ROWS", patch.x);
    const Buffer a = opencl.allocate(panels.x * patch.x * side * problem.realBytes());
    const Buffer b = opencl.allocate(panels.y * patch.y * side * problem.realBytes());
    return inTurn({
        program.bind("packA", Grid::covering({problem.columns(), panels.x}, {64}), {buffers[0], a, height, side}),
        program.bind("packB", Grid::covering({problem.columns(), panels.y}, {64}), {buffers[1], b, side}),
        program.bind("tuned", {panels, {}}, {a, b, buffers[2], height, side}),
    });
}

} // namespace

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const bool isProcessor = backend.device().kind == DeviceKind::Cpu;
    return isProcessor ? tunedOnProcessor(backend, problem, buffers) : tunedOnGpu(backend, problem, buffers);
}

} // namespace kernels::matmul
