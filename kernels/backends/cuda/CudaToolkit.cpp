#include "kernels/backends/cuda/CudaToolkit.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <cstdlib>

namespace kernels {
namespace {

struct CudaRelease
{
    int major;
    int oldestArchitecture;
};

constexpr CudaRelease cudaReleases[] = {{13, 75}, {12, 50}, {11, 35}};

std::vector<std::string> usualCudaHomes()
{
    std::vector<std::string> homes;
    for (const char *variable : {"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX"}) {
        if (const char *home = std::getenv(variable))
            homes.emplace_back(home);
    }
    for (const char *pattern : {"/usr/local/cuda*", "/opt/cuda*", "/opt/nvidia/cuda*"}) {
        const std::vector<std::string> matches = matchingPaths(pattern);
        homes.insert(homes.end(), matches.rbegin(), matches.rend());
    }
    return homes;
}

} // namespace

struct CudaToolkit::Component
{
    std::string fileName(int version) const
    {
        return stem + (version == 11 ? versionIn11 : std::to_string(version - versionsBehind));
    }

    std::string title;
    std::string stem;          ///< Of the file's name, before the version.
    std::string versionIn11;   ///< From CUDA 12 on, a file's version follows the toolkit's.
    std::string companionStem; ///< A library that this one loads by its bare name, and so would miss outside the path.
    int versionsBehind = 0;
};

CudaToolkit::CudaToolkit(int architecture, int driverVersion, const std::string &home) : m_architecture(architecture)
{
    for (const CudaRelease &release : cudaReleases) {
        if (release.major <= driverVersion / 1000 && architecture >= release.oldestArchitecture)
            m_versions.push_back(release.major);
    }
    if (home.empty())
        m_folders.emplace_back(); // The loader's own search.
    for (const std::string &folder : home.empty() ? usualCudaHomes() : std::vector{home})
        m_folders.insert(m_folders.end(), {folder + "/lib64/", folder + "/lib/"});
}

SharedLibrary CudaToolkit::openNvrtc() const
{
    return open({"NVRTC", "libnvrtc.so.", "11.2", "libnvrtc-builtins.so."});
}

SharedLibrary CudaToolkit::openCublas() const
{
    return open({"cuBLAS", "libcublas.so.", "11", "libcublasLt.so."});
}

SharedLibrary CudaToolkit::openCufft() const
{
    return open({"cuFFT", "libcufft.so.", "10", "libnvJitLink.so.", 1});
}

SharedLibrary CudaToolkit::open(const Component &component) const
{
    std::vector<std::string> names;
    for (const int version : m_versions) {
        names.push_back(component.fileName(version));
        for (const std::string &folder : m_folders) {
            if (!folder.empty()) {
                for (const std::string &companion : matchingPaths(text(folder, component.companionStem, version, '*')))
                    SharedLibrary::open(companion);
            }
            if (auto library = SharedLibrary::open(folder + names.back()))
                return *library;
        }
    }
    if (names.empty())
        throw Unsupported(text(component.title, " needs a card and a driver that run CUDA 11.2 or later."));
    throw Unsupported(
        text("No ", component.title, " that suits the card and its driver was found (", join(names), ")."));
}

} // namespace kernels
