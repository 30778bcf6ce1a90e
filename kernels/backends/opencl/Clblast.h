#pragma once

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/opencl/OpenClBackend.h"

#include <tuple>

namespace kernels {

/// The host's CLBlast, queueing on the back end's device. Throws Unsupported where there is none.
///
/// It calls OpenCL through the system's loader, which passes each call to the driver that made the object. So it also
/// works with a driver that the loader does not list.
class Clblast
{
    SharedLibrary m_library;

public:
    using Status = cl_int; ///< OpenCL's codes, and further ones of its own.
    template <typename Real>
    using Gemm = Status(int layout, int transposeA, int transposeB, std::size_t m, std::size_t n, std::size_t k,
                        Real alpha, cl_mem a, std::size_t aOffset, std::size_t lda, cl_mem b, std::size_t bOffset,
                        std::size_t ldb, Real beta, cl_mem c, std::size_t cOffset, std::size_t ldc, cl_command_queue *,
                        cl_event *, cl_mem scratch);
    using GemmScratch = Status(int layout, int transposeA, int transposeB, std::size_t m, std::size_t n, std::size_t k,
                               std::size_t aOffset, std::size_t lda, std::size_t bOffset, std::size_t ldb,
                               std::size_t cOffset, std::size_t ldc, cl_command_queue *, std::size_t *bytes);
    static constexpr int rowMajor = 101;
    static constexpr int noTranspose = 111;

    explicit Clblast(OpenClBackend &openCl);

    /// A launch of c = a b, for square row-major matrices of float or double. Its first run compiles the kernels.
    template <typename Real>
    Launch bindProduct(const Buffer &a, const Buffer &b, const Buffer &c, std::size_t side) const
    {
        const Buffer scratch = allocateScratch(std::is_same_v<Real, float> ? sgemmScratch : dgemmScratch, side);
        return timed([=, gemm = std::get<Gemm<Real> *>(gemms)](cl_command_queue queue) {
            return gemm(rowMajor, noTranspose, noTranspose, side, side, side, 1, a.as<_cl_mem>(), 0, side,
                        b.as<_cl_mem>(), 0, side, 0, c.as<_cl_mem>(), 0, side, &queue, nullptr, scratch.as<_cl_mem>());
        });
    }

    std::tuple<Gemm<float> *, Gemm<double> *> gemms{m_library.require("CLBlastSgemmWithTempBuffer"),
                                                    m_library.require("CLBlastDgemmWithTempBuffer")};
    GemmScratch *sgemmScratch = m_library.require("CLBlastSGemmTempBufferSize");
    GemmScratch *dgemmScratch = m_library.require("CLBlastDGemmTempBufferSize");
    Status (*clearCache)() = m_library.require("CLBlastClearCache");

private:
    Buffer allocateScratch(GemmScratch *scratchFor, std::size_t side) const;
    Launch timed(const std::function<Status(cl_command_queue)> &enqueue) const;

    OpenClBackend &m_openCl;
};

} // namespace kernels
