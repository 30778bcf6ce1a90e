#pragma once

#include "kernels/harness/Workload.h"

namespace kernels::mandelbrot {

struct CountRange
{
    int least;
    int most;
};

/// The counts that arithmetic in FP32 can give at a point. For all but 1.1 % of the pixels that is one count.
CountRange possibleCounts(double real, double imaginary);

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs);

} // namespace kernels::mandelbrot
