// Our own declarations of FFTW against its header. It is built where that exists, and fails by not compiling.

#include "kernels/backends/cpu/Fftw.h"
#include "tests/kernels/Declarations.h"

#include <fftw3.h>

namespace kernels::test {

static_assert(callsAlike(&Fftw::makePlan, &fftwf_plan_dft_1d));
static_assert(callsAlike(&Fftw::destroyPlan, &fftwf_destroy_plan));
static_assert(callsAlike(&Fftw::execute, &fftwf_execute_dft));
static_assert(sizeof(Fftw::Point) == sizeof(fftwf_complex));
static_assert(std::is_same_v<decltype(fftwf_version), const char[]>);
static_assert(Fftw::forward == FFTW_FORWARD);
static_assert(Fftw::byMeasuring == FFTW_MEASURE);

} // namespace kernels::test
