// Our own declarations of CLBlast against its header. It is built where that exists, and fails by not compiling.

#include "kernels/backends/opencl/Clblast.h"
#include "tests/kernels/Declarations.h"

#include <clblast_c.h>

namespace kernels::test {

static_assert(haveOneShape<Clblast::Gemm<float>, decltype(CLBlastSgemmWithTempBuffer)>);
static_assert(haveOneShape<Clblast::Gemm<double>, decltype(CLBlastDgemmWithTempBuffer)>);
static_assert(callsAlike(&Clblast::sgemmScratch, &CLBlastSGemmTempBufferSize));
static_assert(callsAlike(&Clblast::dgemmScratch, &CLBlastDGemmTempBufferSize));
static_assert(callsAlike(&Clblast::clearCache, &CLBlastClearCache));
static_assert(CLBlastSuccess == CL_SUCCESS);
static_assert(Clblast::rowMajor == int{CLBlastLayoutRowMajor});
static_assert(Clblast::noTranspose == int{CLBlastTransposeNo});

} // namespace kernels::test
