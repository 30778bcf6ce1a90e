#pragma once

#include "kernels/backends/Program.h"
#include "kernels/backends/cuda/CudaToolkit.h"

namespace kernels {

/// The host's run-time CUDA compiler. It needs neither a driver nor a card.
class Nvrtc
{
    SharedLibrary m_library;

public:
    using Result = int; ///< 0 is success.
    using Handle = struct NvrtcHandle *;

    explicit Nvrtc(const CudaToolkit &toolkit);

    /// "NVRTC 11.8 for sm_61".
    std::string description() const;

    /// An image for cuModuleLoadData. The source may include the bundled .cuh files. An error carries the log.
    std::string compile(const Program &program) const;

    Result (*version)(int *major, int *minor) = m_library.require("nvrtcVersion");
    const char *(*getErrorString)(Result) = m_library.require("nvrtcGetErrorString");
    Result (*getNumSupportedArchs)(int *) = m_library.require("nvrtcGetNumSupportedArchs");
    Result (*getSupportedArchs)(int *) = m_library.require("nvrtcGetSupportedArchs");
    Result (*createProgram)(Handle *, const char *source, const char *name, int headerCount, const char *const *headers,
                            const char *const *headerNames) = m_library.require("nvrtcCreateProgram");
    Result (*destroyProgram)(Handle *) = m_library.require("nvrtcDestroyProgram");
    Result (*compileProgram)(Handle, int count, const char *const *options) = m_library.require("nvrtcCompileProgram");

    /// One of the things that a compilation leaves behind.
    struct Output
    {
        Result (*getSize)(Handle, std::size_t *);
        Result (*get)(Handle, char *);
    };
    Output log{m_library.require("nvrtcGetProgramLogSize"), m_library.require("nvrtcGetProgramLog")};
    Output cubin{m_library.require("nvrtcGetCUBINSize"), m_library.require("nvrtcGetCUBIN")};
    Output ptx{m_library.require("nvrtcGetPTXSize"), m_library.require("nvrtcGetPTX")};

private:
    void check(Result result) const;
    std::vector<int> supportedArchitectures() const;
    std::string read(const Output &output, Handle handle) const;

    std::string m_target;
};

/// "sm_86" if machine code that the compiler can make runs on the card, since a driver refuses PTX from a newer
/// toolkit. For a card newer than the compiler, "compute_86": PTX, which the driver finishes.
std::string chooseTarget(int architecture, const std::vector<int> &supported);

} // namespace kernels
