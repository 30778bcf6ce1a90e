#pragma once

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/cuda/CudaBackend.h"

#include <memory>
#include <tuple>

namespace kernels {

/// The host's cuBLAS, queueing on the back end's card at full precision. Throws Unsupported where there is none.
class Cublas
{
    SharedLibrary m_library;

public:
    enum Status : int { Success = 0, AllocationFailed = 3 };
    using Handle = struct CublasHandle *;
    template <typename Real>
    using Gemm = Status(Handle, int transposeA, int transposeB, int m, int n, int k, const Real *alpha, const Real *a,
                        int lda, const Real *b, int ldb, const Real *beta, Real *c, int ldc);
    static constexpr int noTranspose = 0;
    static constexpr int withTranspose = 1;
    static constexpr int defaultMath = 0;

    explicit Cublas(CudaBackend &cuda);

    /// c = a b, for square row-major matrices of float or double.
    template <typename Real>
    void multiply(const Real *a, const Real *b, Real *c, int side) const
    {
        // cuBLAS reads by columns and so sees each matrix transposed; the transpose of a b is b' a'.
        const Real one = 1;
        const Real zero = 0;
        check(std::get<Gemm<Real> *>(gemms)(m_handle.get(), noTranspose, noTranspose, side, side, side, &one, b, side,
                                            a, side, &zero, c, side));
    }

    /// Of a row-major matrix.
    void transpose(const float *input, float *output, int rows, int columns) const;

    Status (*create)(Handle *) = m_library.require("cublasCreate_v2");
    Status (*destroy)(Handle) = m_library.require("cublasDestroy_v2");
    Status (*getVersion)(Handle, int *) = m_library.require("cublasGetVersion_v2");
    Status (*setMathMode)(Handle, int) = m_library.require("cublasSetMathMode");
    std::tuple<Gemm<float> *, Gemm<double> *> gemms{m_library.require("cublasSgemm_v2"),
                                                    m_library.require("cublasDgemm_v2")};
    Status (*geam)(Handle, int transposeA, int transposeB, int m, int n, const float *alpha, const float *a, int lda,
                   const float *beta, const float *b, int ldb, float *c, int ldc) = m_library.require("cublasSgeam");

private:
    static void check(Status status);

    std::shared_ptr<CublasHandle> m_handle;
};

} // namespace kernels
