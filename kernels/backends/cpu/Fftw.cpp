#include "kernels/backends/cpu/Fftw.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {
namespace {

SharedLibrary loadFftw()
{
    if (auto library = SharedLibrary::open("libfftw3f.so.3"))
        return *library;
    throw Unsupported(translatable("FFTW for single precision (libfftw3f.so.3) is not installed on this host."));
}

} // namespace

Fftw::Fftw(CpuBackend &cpu, int points) : m_library(loadFftw())
{
    // Measuring overwrites the arrays, so it gets its own.
    const Buffer input = cpu.allocate(points * sizeof(Point));
    const Buffer output = cpu.allocate(input.bytes);
    Plan plan = makePlan(points, input.as<Point>(), output.as<Point>(), forward, byMeasuring);
    if (!plan)
        throw std::runtime_error(text("FFTW found no plan for ", points, " points."));
    m_plan.reset(plan, destroyPlan);
    cpu.record("library", static_cast<const char *>(m_library.require("fftwf_version").address));
}

} // namespace kernels
