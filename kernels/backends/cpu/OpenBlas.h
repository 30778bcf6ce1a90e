#pragma once

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/cpu/CpuBackend.h"

#include <tuple>

namespace kernels {

/// The host's OpenBLAS, on as many threads as the back end has. Throws Unsupported where there is none.
class OpenBlas
{
public:
    explicit OpenBlas(CpuBackend &cpu);

    /// c = a b, for square row-major matrices of float or double.
    template <typename Real>
    void multiply(const Real *a, const Real *b, Real *c, int side) const
    {
        constexpr int rowMajor = 101;
        constexpr int noTranspose = 111;
        std::get<Gemm<Real> *>(m_gemms)(rowMajor, noTranspose, noTranspose, side, side, side, 1, a, side, b, side, 0, c,
                                        side);
    }

private:
    template <typename Real>
    using Gemm = void(int order, int transposeA, int transposeB, int m, int n, int k, Real alpha, const Real *a,
                      int lda, const Real *b, int ldb, Real beta, Real *c, int ldc);

    SharedLibrary m_library;
    std::tuple<Gemm<float> *, Gemm<double> *> m_gemms{m_library.require("cblas_sgemm"),
                                                      m_library.require("cblas_dgemm")};
};

} // namespace kernels
