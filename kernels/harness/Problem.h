#pragma once

#include <cstddef>
#include <string>

namespace kernels {

enum class Precision { None, Fp32, Fp64 };

/// One instance of a workload.
struct Problem
{
    std::size_t size = 0; ///< In the workload's own unit.
    Precision precision = Precision::None;

    bool isDouble() const { return precision == Precision::Fp64; }
    std::size_t realBytes() const { return isDouble() ? sizeof(double) : sizeof(float); }
    /// "float" or "double"; with more lanes than one, OpenCL's vector of them.
    std::string realType(std::size_t lanes = 1) const
    {
        return (isDouble() ? "double" : "float") + (lanes > 1 ? std::to_string(lanes) : "");
    }
};

/// Calls `use` with a float or a double, whichever the problem computes in.
template <typename Use>
auto forReal(const Problem &problem, Use use)
{
    return problem.isDouble() ? use(double{}) : use(float{});
}

} // namespace kernels
