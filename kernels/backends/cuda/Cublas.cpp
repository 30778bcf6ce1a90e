#include "kernels/backends/cuda/Cublas.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {

Cublas::Cublas(CudaBackend &cuda) : m_library(cuda.toolkit().openCublas())
{
    cuda.onCard();
    Handle handle = nullptr;
    check(create(&handle));
    m_handle.reset(handle, destroy);
    check(setMathMode(handle, defaultMath)); // FP32 stays FP32: TF32 is a mode of its own.

    int version = 0;
    check(getVersion(handle, &version));
    cuda.record("library", text("cuBLAS ", version / 10000, '.', version / 100 % 100, '.', version % 100));
}

void Cublas::transpose(const float *input, float *output, int rows, int columns) const
{
    // A sum of two matrices. The second is not read when its factor is zero.
    const float one = 1;
    const float zero = 0;
    check(geam(m_handle.get(), withTranspose, noTranspose, rows, columns, &one, input, columns, &zero, output, rows,
               output, rows));
}

void Cublas::check(Status status)
{
    if (status == AllocationFailed)
        throw Unsupported(translatable("The card has too little free memory for cuBLAS."));
    if (status != Success)
        throw std::runtime_error(text("cuBLAS failed with status ", status, '.'));
}

} // namespace kernels
