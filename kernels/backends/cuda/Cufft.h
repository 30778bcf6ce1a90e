#pragma once

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/cuda/CudaBackend.h"

#include <complex>
#include <memory>

namespace kernels {

/// A plan of the host's cuFFT for a batch of forward transforms in FP32, queueing on the back end's card. Throws
/// Unsupported where there is no cuFFT.
class Cufft
{
    SharedLibrary m_library;

public:
    enum Status : int { Success = 0, AllocationFailed = 2 };
    enum Property : int { MajorVersion = 0, MinorVersion = 1, PatchLevel = 2 };
    using Point = std::complex<float>;
    using Plan = int;
    static constexpr int complexToComplex = 0x29;
    static constexpr int forward = -1;

    Cufft(CudaBackend &cuda, int points, int transforms);

    /// The arrays are apart, and the input stays as it is.
    void transform(Point *input, Point *output) const;

    Status (*makePlan)(Plan *, int points, int type, int transforms) = m_library.require("cufftPlan1d");
    Status (*destroyPlan)(Plan) = m_library.require("cufftDestroy");
    Status (*execute)(Plan, Point *input, Point *output, int direction) = m_library.require("cufftExecC2C");
    Status (*getProperty)(Property, int *) = m_library.require("cufftGetProperty");

private:
    static void check(Status status);
    int property(Property which) const;

    CudaBackend &m_cuda;
    std::shared_ptr<const Plan> m_plan;
};

} // namespace kernels
