#include "kernels/backends/cpu/OpenBlas.h"
#include "kernels/backends/cuda/Cublas.h"
#include "kernels/backends/opencl/Clblast.h"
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

Launch withClblast(OpenClBackend &openCl, const Problem &problem, const Buffers &buffers)
{
    return forReal(problem, [&](auto real) {
        return Clblast(openCl).bindProduct<decltype(real)>(buffers[0], buffers[1], buffers[2], problem.size);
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

Version clblastVersion()
{
    Version version(BackendKind::OpenCl, "clblast", withClblast, SizeCap{2048}); // It is written for GPUs.
    version.isSlowToCompile = true;
    return version;
}

} // namespace kernels::matmul
