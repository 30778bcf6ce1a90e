#include "kernels/harness/Starter.h"

namespace kernels {

std::string Starter::kernelName(BackendKind backend, const Problem &problem) const
{
    std::string name = problem.operation.empty() ? kernel : kernel + '_' + problem.operation;
    return hasTwoPrecisions && backend == BackendKind::Cuda ? name + '_' + problem.realType() : name;
}

Launch Starter::bind(GridBackend &backend, Program program, Grid grid, const Problem &problem,
                     const Buffers &buffers) const
{
    const BackendKind kind = backend.device().backend;
    if (kind == BackendKind::OpenCl)
        program.define("REAL", problem.realType());
    const Launch launch = backend.bind(program, kernelName(kind, problem), grid, arguments(problem, buffers));
    return addsToOutput ? inTurn({[&backend, output = buffers.back()] { backend.fill(output, 0); }, launch}) : launch;
}

Version Starter::naiveVersion(BackendKind backend, SizeCap cap) const
{
    const auto prepare = [*this](Backend &opened, const Problem &problem, const Buffers &buffers) {
        auto &grid = dynamic_cast<GridBackend &>(opened);
        return bind(grid, grid.program(stem), Grid::covering(items(problem), threads), problem, buffers);
    };
    return {backend, "naive", prepare, cap};
}

} // namespace kernels
