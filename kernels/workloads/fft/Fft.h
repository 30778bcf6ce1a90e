#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/fft/Fft.cuh"

#include <complex>

namespace kernels {
class CudaBackend;
}

namespace kernels::fft {

using Point = std::complex<float>;

/// `steps` 4,096ths of a turn, clockwise.
std::complex<double> rootOfUnity(std::size_t steps);

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs);

// The buffers are the signals, one after another, and their spectra, which are not scaled.
Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);
Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers);
Launch withFftw(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);
Launch withCufft(CudaBackend &cuda, const Problem &problem, const Buffers &buffers);

} // namespace kernels::fft
