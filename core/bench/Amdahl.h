#pragma once

#include "core/bench/Comparison.h"

namespace gpudesk {

/// Amdahl's law: what a whole program gains when a part of it gets faster.
struct Amdahl
{
    enum class Measure { WithTransfers, KernelOnly };

    double speedup = 1; ///< Of that part. Above 0.
    double share = 0;   ///< Of the program's time on the CPU that the part takes, from 0 to 1.
    QString source{};   ///< What was measured: "matmul FP32, n = 4,096, with transfers (CUDA, cuBLAS)".

    /// With the speedup of the best single device, or why there is none.
    static Result<Amdahl> of(const Comparison &comparison, Measure measure, double share);

    double gain() const { return 1 / (1 - share + share / speedup); }
    /// The gain if the part took no time at all. A program that is nothing but the part has none.
    std::optional<double> ceiling() const;

    /// The gain and the ceiling, in two sentences.
    QString describe() const;
};

/// "80 %" for 0.8, and "99.5 %" for 0.995.
QString formatShare(double share);

} // namespace gpudesk
