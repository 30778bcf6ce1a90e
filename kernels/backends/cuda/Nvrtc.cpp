#include "kernels/backends/cuda/Nvrtc.h"

#include "kernels/backends/EmbeddedFiles.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <memory>

namespace kernels {
namespace {

/// The bundled .cuh files, as the parallel arrays that NVRTC takes.
struct BundledHeaders
{
    BundledHeaders()
    {
        for (const std::string &path : embeddedPaths(".cuh")) {
            paths.push_back("kernels/" + path);
            contents.push_back(embeddedFiles().at(path).data());
        }
    }

    std::vector<std::string> paths;
    std::vector<const char *> contents;
};

std::vector<const char *> cStrings(const std::vector<std::string> &strings)
{
    std::vector<const char *> pointers;
    pointers.reserve(strings.size());
    for (const std::string &string : strings)
        pointers.push_back(string.c_str());
    return pointers;
}

} // namespace

std::string chooseTarget(int architecture, const std::vector<int> &supported)
{
    int nearest = 0;
    for (const int candidate : supported) {
        if (candidate <= architecture && candidate > nearest)
            nearest = candidate;
    }
    if (nearest == 0)
        throw Unsupported(text("This host's NVRTC no longer compiles for sm_", architecture, '.'));
    return text(nearest / 10 == architecture / 10 ? "sm_" : "compute_", nearest);
}

Nvrtc::Nvrtc(const CudaToolkit &toolkit)
    : m_library(toolkit.openNvrtc()), m_target(chooseTarget(toolkit.architecture(), supportedArchitectures()))
{}

std::string Nvrtc::description() const
{
    int major = 0;
    int minor = 0;
    check(version(&major, &minor));
    return text("NVRTC ", major, '.', minor, " for ", m_target);
}

std::string Nvrtc::compile(const Program &program) const
{
    const BundledHeaders headers;
    Handle handle = nullptr;
    check(createProgram(&handle, program.source.c_str(), program.name.c_str(), static_cast<int>(headers.paths.size()),
                        headers.contents.data(), cStrings(headers.paths).data()));
    const std::unique_ptr<Handle, Result (*)(Handle *)> owner(&handle, destroyProgram);

    std::vector<std::string> options = program.options;
    options.insert(options.end(), {"--std=c++17", "--gpu-architecture=" + m_target});
    if (compileProgram(handle, static_cast<int>(options.size()), cStrings(options).data()) != 0) {
        throw std::runtime_error(
            text(description(), " could not compile ", program.name, ":\n", read(log, handle).c_str()));
    }
    return read(m_target.rfind("sm_", 0) == 0 ? cubin : ptx, handle);
}

void Nvrtc::check(Result result) const
{
    if (result != 0)
        throw std::runtime_error(text("NVRTC failed: ", getErrorString(result), '.'));
}

std::vector<int> Nvrtc::supportedArchitectures() const
{
    int count = 0;
    check(getNumSupportedArchs(&count));
    std::vector<int> architectures(count);
    check(getSupportedArchs(architectures.data()));
    return architectures;
}

std::string Nvrtc::read(const Output &output, Handle handle) const
{
    std::size_t size = 0;
    check(output.getSize(handle, &size));
    std::string bytes(size, '\0');
    check(output.get(handle, bytes.data()));
    return bytes;
}

} // namespace kernels
