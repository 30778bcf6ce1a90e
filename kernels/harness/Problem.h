#pragma once

#include <cstddef>
#include <string>

namespace kernels {

enum class Precision { None, Fp32, Fp64 };

/// In a workload's own unit. With `columns`, it is an oblong shape, and `count` its rows.
struct Size
{
    Size(std::size_t items, std::size_t itemsAcross = 0) : count(items), columns(itemsAcross == items ? 0 : itemsAcross)
    {}

    bool operator==(const Size &other) const { return count == other.count && columns == other.columns; }

    std::size_t count;
    std::size_t columns;
};

/// One instance of a workload.
struct Problem
{
    std::size_t size = 0; ///< In the workload's own unit; of a shape, the rows.
    Precision precision = Precision::None;
    std::string operation{}; ///< Empty where the workload has only one.
    std::size_t oblongColumns = 0;

    bool operator==(const Problem &other) const
    {
        return size == other.size && precision == other.precision && operation == other.operation
               && oblongColumns == other.oblongColumns;
    }

    // For workloads whose size is a side.
    std::size_t rows() const { return size; }
    std::size_t columns() const { return oblongColumns ? oblongColumns : size; }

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
