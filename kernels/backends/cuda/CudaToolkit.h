#pragma once

#include "kernels/backends/SharedLibrary.h"

#include <limits>
#include <string>
#include <vector>

namespace kernels {

/// Finds the libraries of a CUDA Toolkit that suits both the card and the driver. A command started over SSH has no
/// LD_LIBRARY_PATH, so the usual folders are searched besides the loader's own.
class CudaToolkit
{
public:
    static constexpr int anyDriver = std::numeric_limits<int>::max();

    /// `architecture` and `driverVersion` are as CudaDriver gives them. If `home` is given, nothing else is searched.
    CudaToolkit(int architecture, int driverVersion, const std::string &home);

    int architecture() const { return m_architecture; }
    /// The major versions of CUDA that can be used, newest first.
    const std::vector<int> &versions() const { return m_versions; }

    // These throw Unsupported where no folder has the library.
    SharedLibrary openNvrtc() const;
    SharedLibrary openCublas() const;
    SharedLibrary openCufft() const;

private:
    struct Component;
    SharedLibrary open(const Component &component) const;

    int m_architecture;
    std::vector<int> m_versions;
    std::vector<std::string> m_folders;
};

} // namespace kernels
