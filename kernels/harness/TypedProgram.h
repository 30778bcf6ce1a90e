#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/harness/Problem.h"

namespace kernels {

/// A bundled program in a problem's precision. CUDA's are compiled ahead with a kernel for each precision, such as
/// `name_float`; OpenCL's on the spot, with the macro REAL.
class TypedProgram
{
public:
    TypedProgram(GridBackend &backend, const std::string &stem, const Problem &problem)
        : m_backend(backend), m_program(backend.program(stem)), m_suffix(isCuda() ? '_' + problem.realType() : "")
    {
        define("REAL", problem.realType());
    }

    bool isCuda() const { return m_backend.device().backend == BackendKind::Cuda; }

    /// For OpenCL only: a .cu file takes its constants from a .cuh file.
    template <typename Value>
    TypedProgram &define(const std::string &macro, const Value &value)
    {
        if (!isCuda())
            m_program.define(macro, value);
        return *this;
    }

    Launch bind(const std::string &kernel, Grid grid, std::vector<Argument> arguments) const
    {
        return m_backend.bind(m_program, kernel + m_suffix, grid, std::move(arguments));
    }

private:
    GridBackend &m_backend;
    Program m_program;
    std::string m_suffix;
};

} // namespace kernels
