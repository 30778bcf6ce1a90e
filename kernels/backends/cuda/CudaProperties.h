#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Property.h"

namespace kernels {

/// What NVIDIA's deviceQuery and MATLAB's gpuDevice tell of a card, less what its driver does not report.
Properties queryCudaDevice(const Device &device, const BackendOptions &options);

/// A property that is read straight from the driver.
struct CudaAttribute
{
    static constexpr int flag = 0;

    const char *key; ///< As cuda.h names the first of its attributes, or the start of that name.
    const char *label;
    int number;    ///< Of the first; the others follow it.
    int count = 1; ///< Of numbers, or `flag`.
    const char *unit = "";
};

const std::vector<CudaAttribute> &cudaAttributes();

} // namespace kernels
