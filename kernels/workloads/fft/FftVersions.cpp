#include "kernels/backends/cpu/Fftw.h"
#include "kernels/backends/cuda/Cufft.h"
#include "kernels/workloads/fft/Fft.h"
#include "kernels/workloads/fft/Fft.simd.h"

#include <algorithm>

namespace kernels::fft {
namespace {

Buffer uploadTwiddleFactors(Backend &backend)
{
    const HostBuffer onHost = backend.allocateHost(sizeof(TwiddleFactors));
    TwiddleFactors &factors = *onHost.as<TwiddleFactors>();
    for (std::size_t row = 0; row < radix; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Point root(rootOfUnity(row * column));
            factors.re[row][column] = root.real();
            factors.im[row][column] = root.imag();
        }
    }
    const Buffer onDevice = backend.allocate(onHost.bytes);
    backend.upload(onHost, onDevice);
    backend.finish();
    return onDevice;
}

/// Hands runs of transforms to all threads: transformRun(input, output, count).
template <typename TransformRun>
Launch onAllThreads(CpuBackend &cpu, std::size_t count, const Buffers &buffers, TransformRun transformRun)
{
    constexpr std::size_t runsPerThread = 8; // They even out slow threads.
    const std::size_t length = divideUp(count, runsPerThread * cpu.threads());
    return [=, &cpu] {
        cpu.forEach(divideUp(count, length), [&](std::size_t run) {
            const std::size_t first = run * length;
            transformRun(buffers[0].as<Point>() + first * points, buffers[1].as<Point>() + first * points,
                         std::min(length, count - first));
        });
    };
}

} // namespace

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &transformEach<isa>; });
    const Buffer factors = uploadTwiddleFactors(cpu);
    return onAllThreads(cpu, problem.size, buffers, [=](const Point *input, Point *output, std::size_t count) {
        kernel(reinterpret_cast<const float *>(input), reinterpret_cast<float *>(output), count,
               *factors.as<TwiddleFactors>());
    });
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const Program program = backend.program("workloads/fft/Fft");
    if (backend.device().kind == DeviceKind::Cpu) {
        return backend.bind(program, "transformOnProcessor", {{problem.size}, {1}},
                            {buffers[0], buffers[1], uploadTwiddleFactors(backend)});
    }
    return backend.bind(program, "transform", {{problem.size}, {columns}}, {buffers[0], buffers[1]});
}

Launch withFftw(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const Fftw fftw(cpu, points);
    return onAllThreads(cpu, problem.size, buffers, [fftw](Point *input, Point *output, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i)
            fftw.transform(input + i * points, output + i * points);
    });
}

Launch withCufft(CudaBackend &cuda, const Problem &problem, const Buffers &buffers)
{
    return [cufft = Cufft(cuda, points, static_cast<int>(problem.size)), buffers] {
        cufft.transform(buffers[0].as<Point>(), buffers[1].as<Point>());
    };
}

} // namespace kernels::fft
