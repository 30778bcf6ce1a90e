// Twelve levels of arithmetic, but a whole transform fits on the chip, so a good version touches memory only twice.

#include "kernels/workloads/fft/Fft.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cuda/CudaBackend.h"

namespace kernels::fft {
namespace {

constexpr std::size_t transformBytes = points * sizeof(Point);

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * transformBytes}, {Role::Output, problem.size * transformBytes}};
}

/// By convention, a transform of n points counts as 5 n log2 n operations, however it is done.
Work work(const Problem &problem)
{
    const auto transforms = static_cast<double>(problem.size);
    return {transforms * 2 * transformBytes, transforms * 5 * points * std::log2(points)};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fill<float>(inputs[0]);
}

} // namespace

Workload workload()
{
    Workload fft;
    fft.name = "fft";
    fft.summary = translatable("Fourier-transform many complex signals of 4,096 points");
    fft.lesson = translatable(
        "A fast Fourier transform goes over its 4,096 points twelve times, which looks like a job for "
        "arithmetic. But those points take only 32 KB, so all twelve levels can be done in registers and "
        "shared memory, and each point is read once and written once. That leaves under four operations a "
        "byte, far fewer than a GPU could do, and the transform runs about as fast as a plain copy. Compare "
        "the rate with that of stream, and our versions with cuFFT and FFTW: where memory is the limit, no "
        "library can do better.");
    fft.sizeUnit = translatable("transforms");
    fft.maxSize = 1 << 18; // The points of a batch then fit an int, for the sake of cuFFT's 32-bit interface.
    fft.sizeWithGpu = {32768, 2048};
    fft.sizeWithoutGpu = {4096, 64};
    fft.sweepFactor = 4;
    fft.awkwardSizes = {1, 2, 7, 67};
    fft.precisions = {Precision::Fp32};
    fft.arrays = arrays;
    fft.work = work;
    fft.generate = generate;
    fft.verify = verify;
    fft.split = splitByItems;
    fft.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},     {BackendKind::Cpu, "fftw", withFftw},
        {BackendKind::Cuda, "tuned", tunedOnGrid},   {BackendKind::Cuda, "cufft", withCufft},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    return fft;
}

} // namespace kernels::fft
