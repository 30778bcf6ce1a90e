#include "kernels/backends/cpu/OpenBlas.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

#include <cstdlib>

namespace kernels {
namespace {

/// OpenBLAS picks its kernels by the processor's model number, and takes a model newer than itself for a Pentium 4.
/// That would make every GPU look several times better, so name the kernels by instruction set, unless the user has.
void chooseCoreType([[maybe_unused]] Isa isa)
{
#ifdef __x86_64__
    const char *avx2Core = __builtin_cpu_is("amd") ? "Zen" : "Haswell";
    if (isa != Isa::Baseline)
        setenv("OPENBLAS_CORETYPE", isa == Isa::Avx512 ? "SkylakeX" : avx2Core, 0);
#endif
}

SharedLibrary loadOpenBlas(Isa isa)
{
    chooseCoreType(isa);
    for (const char *name : {"libopenblasp.so.0", "libopenblas.so.0"}) { // Red Hat's threaded build has its own name.
        if (auto library = SharedLibrary::open(name))
            return *library;
    }
    throw Unsupported(translatable("OpenBLAS (libopenblas.so.0) is not installed on this host."));
}

} // namespace

OpenBlas::OpenBlas(CpuBackend &cpu) : m_library(loadOpenBlas(cpu.isa()))
{
    void (*setThreads)(int) = m_library.require("openblas_set_num_threads");
    const char *(*configuration)() = m_library.require("openblas_get_config");
    setThreads(static_cast<int>(cpu.threads()));
    cpu.record("library", configuration());
}

} // namespace kernels
