#pragma once

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/cpu/CpuBackend.h"

#include <complex>
#include <memory>

namespace kernels {

/// A plan of the host's FFTW for one forward transform in FP32. Throws Unsupported where there is no FFTW.
///
/// FFTW's own threads would only share out a batch, and it would try each plan on all of that. A plan for a single
/// transform is found in a moment, and any number of threads may run it at once.
class Fftw
{
    SharedLibrary m_library;

public:
    using Point = std::complex<float>;
    using Plan = struct FftwPlan *;
    static constexpr int forward = -1;
    static constexpr unsigned byMeasuring = 0;

    Fftw(CpuBackend &cpu, int points);

    /// The arrays are apart, and aligned to a cache line. The input stays as it is.
    void transform(Point *input, Point *output) const { execute(m_plan.get(), input, output); }

    Plan (*makePlan)(int points, Point *input, Point *output, int sign,
                     unsigned flags) = m_library.require("fftwf_plan_dft_1d");
    void (*destroyPlan)(Plan) = m_library.require("fftwf_destroy_plan");
    void (*execute)(Plan, Point *input, Point *output) = m_library.require("fftwf_execute_dft");

private:
    std::shared_ptr<FftwPlan> m_plan;
};

} // namespace kernels
