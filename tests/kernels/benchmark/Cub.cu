#include "tests/kernels/benchmark/Cub.h"

#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include <stdexcept>
#include <string>

namespace kernels::benchmark {
namespace {

cudaError_t call(CubAlgorithm algorithm, const void *input, void *output, int count, void *scratch, std::size_t &bytes)
{
    constexpr int bins = 256;
    const auto *reals = static_cast<const float *>(input);
    auto *words = static_cast<unsigned *>(output);
    switch (algorithm) {
    case CubAlgorithm::Sum:
        return cub::DeviceReduce::Sum(scratch, bytes, reals, static_cast<float *>(output), count);
    case CubAlgorithm::InclusiveScan:
        return cub::DeviceScan::InclusiveSum(scratch, bytes, reals, static_cast<float *>(output), count);
    case CubAlgorithm::Histogram:
        return cub::DeviceHistogram::HistogramEven(scratch, bytes, static_cast<const unsigned char *>(input), words,
                                                   bins + 1, 0, bins, count);
    case CubAlgorithm::RadixSort:
        break;
    }
    return cub::DeviceRadixSort::SortKeys(scratch, bytes, static_cast<const unsigned *>(input), words, count);
}

} // namespace

std::size_t runCub(CubAlgorithm algorithm, const void *input, void *output, int count, void *scratch,
                   std::size_t scratchBytes)
{
    if (const cudaError_t error = call(algorithm, input, output, count, scratch, scratchBytes); error != cudaSuccess)
        throw std::runtime_error(std::string("CUB failed: ") + cudaGetErrorString(error));
    return scratchBytes;
}

} // namespace kernels::benchmark
