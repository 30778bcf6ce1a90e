#include "kernels/backends/cpu/OpenBlas.h"
#include "kernels/backends/cuda/Cublas.h"
#include "kernels/workloads/matmul/Matmul.h"

namespace kernels::matmul {
namespace {

template <typename Blas>
Launch withLibrary(const Blas &blas, const Problem &problem, const Buffers &buffers)
{
    return forReal(problem, [&](auto real) -> Launch {
        using Real = decltype(real);
        return [blas, buffers, side = static_cast<int>(problem.size)] {
            blas.multiply(buffers[0].as<Real>(), buffers[1].as<Real>(), buffers[2].as<Real>(), side);
        };
    });
}

} // namespace

Launch withOpenBlas(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    return withLibrary(OpenBlas(cpu), problem, buffers);
}

Launch withCublas(CudaBackend &cuda, const Problem &problem, const Buffers &buffers)
{
    return withLibrary(Cublas(cuda), problem, buffers);
}

} // namespace kernels::matmul
