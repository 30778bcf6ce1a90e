#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kernels {

/// Device code in CUDA C++ or OpenCL C.
struct Program
{
    std::string name;
    std::string source;
    std::string_view fatbin;          ///< What nvcc made of the source with no options, if the build had nvcc.
    std::vector<std::string> options; ///< For the compiler.

    /// The file of this path below kernels/, as it was embedded in the runner.
    static Program bundled(const std::string &path);

    Program &define(const std::string &macro, const std::string &value);
    Program &define(const std::string &macro, std::size_t value);

    /// Equal for programs that compile to the same code.
    std::string key() const;
};

} // namespace kernels
