#pragma once

// OpenCL-CLHPP, held to OpenCL 1.2: the newest that NVIDIA's older drivers offer.

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <string>

namespace kernels {

/// Throws unless the status is CL_SUCCESS: Unsupported for lack of memory. `action` completes "OpenCL could not ...".
void checkOpenCl(cl_int status, const std::string &action);

} // namespace kernels
