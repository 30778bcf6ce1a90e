#include "tests/kernels/benchmark/Contests.h"

#include "kernels/backends/Unsupported.h"
#include "tests/kernels/benchmark/Cub.h"

#include <algorithm>

namespace kernels::benchmark {
namespace {

/// Work at the size at which the peers' rates are usually quoted: for all that memory limits, arrays of 1 GiB.
struct Job
{
    const char *workload;
    Problem problem;
};

const Job copyJob{"stream", {1 << 28, Precision::Fp32, "copy"}};
const Job triadJob{"stream", {1 << 28, Precision::Fp32, "triad"}};
const Job scaleJob{"scale", {1 << 28}};
const Job sumJob{"reduce", {1 << 28, Precision::Fp32, "sum"}};
const Job dotJob{"reduce", {1 << 28, Precision::Fp32, "dot"}};
const Job scanJob{"scan", {1 << 28, Precision::Fp32}};
const Job histogramJob{"histogram", {1 << 30}};
const Job sortJob{"sort", {1 << 28}};
const Job transposeJob{"transpose", {16384, Precision::Fp32}};
const Job convolutionJob{"convolution", {16384, Precision::Fp32}};
const Job fftJob{"fft", {32768, Precision::Fp32}};
const Job blackScholesJob{"blackscholes", {1 << 27, Precision::Fp32}};
const Job nbodyJob{"nbody", {65536, Precision::Fp32}};
const Job sgemmJob{"matmul", {4096, Precision::Fp32}};
const Job largeSgemmJob{"matmul", {8192, Precision::Fp32}};
const Job dgemmJob{"matmul", {4096, Precision::Fp64}};
const Job singlePeakJob{"peak", {1 << 24, Precision::Fp32}};
const Job doublePeakJob{"peak", {1 << 24, Precision::Fp64}};

constexpr double noTarget = 0;

Version driverCopy()
{
    return {BackendKind::Cuda, "memcpy", [](Backend &cuda, const Problem &, const Buffers &buffers) -> Launch {
                return [&cuda, buffers] { cuda.copy(buffers[0], buffers[1]); };
            }};
}

Version cubVersion([[maybe_unused]] CubAlgorithm algorithm)
{
#ifdef GPUDESK_HAS_CUB
    const auto prepare = [algorithm](Backend &cuda, const Problem &problem, const Buffers &buffers) -> Launch {
        const auto run = [algorithm, buffers, count = static_cast<int>(problem.size)](const Buffer &scratch) {
            return runCub(algorithm, buffers[0].as<void>(), buffers[1].as<void>(), count, scratch.as<void>(),
                          scratch.bytes);
        };
        return [run, scratch = cuda.allocate(run({}))] { run(scratch); };
    };
#else
    const auto prepare = [](Backend &, const Problem &, const Buffers &) -> Launch {
        throw Unsupported("This program was built without nvcc, and so without CUB.");
    };
#endif
    return {BackendKind::Cuda, "cub", prepare};
}

class Programme
{
public:
    explicit Programme(Effort effort) : m_effort(effort)
    {
        addCudaContests();
        addOpenClContests();
        addCpuContests();
    }

    std::vector<Contest> contests;

private:
    void addCudaContests()
    {
        constexpr BackendKind cuda = BackendKind::Cuda;
        for (const Job &job : {copyJob, scaleJob})
            add(ours(cuda, job), "cudaMemcpy", entrant(copyJob, driverCopy()), 0.98);
        add(ours(cuda, sumJob), "CUB", entrant(sumJob, cubVersion(CubAlgorithm::Sum)), 0.98);
        add(ours(cuda, transposeJob), "cublasSgeam", ours(cuda, transposeJob, "cublas"), 0.97);
        add(ours(cuda, histogramJob), "CUB", entrant(histogramJob, cubVersion(CubAlgorithm::Histogram)), 0.95);
        add(ours(cuda, scanJob), "CUB", entrant(scanJob, cubVersion(CubAlgorithm::InclusiveScan)), 0.92);
        add(ours(cuda, fftJob), "cuFFT", ours(cuda, fftJob, "cufft"), 0.90);
        add(ours(cuda, sortJob), "CUB", entrant(sortJob, cubVersion(CubAlgorithm::RadixSort)), 0.75);
        for (const Job &job : {sgemmJob, largeSgemmJob})
            add(ours(cuda, job), "cuBLAS", ours(cuda, job, "cublas"), 0.90);
        add(ours(cuda, dgemmJob), "cuBLAS", ours(cuda, dgemmJob, "cublas"), noTarget);
        for (const Job &job : {convolutionJob, blackScholesJob})
            add(ours(cuda, job), "cudaMemcpy", entrant(copyJob, driverCopy()), 0.80);
        add(ours(cuda, nbodyJob), "our CUDA peak", ours(cuda, singlePeakJob), 0.60);
        for (const Job &job : {singlePeakJob, doublePeakJob})
            add(ours(cuda, job), "clpeak", std::nullopt, 0.98);
    }

    void addOpenClContests()
    {
        constexpr BackendKind openCl = BackendKind::OpenCl;
        for (const Job &job : {singlePeakJob, doublePeakJob})
            add(ours(openCl, job), "clpeak", std::nullopt, 0.98);
        add(ours(openCl, sgemmJob), "CLBlast", ours(openCl, sgemmJob, "clblast"), 1.00);
        for (const Job &job : {scaleJob, copyJob, triadJob, transposeJob, sumJob, dotJob, scanJob, nbodyJob})
            add(ours(openCl, job), "our CUDA", ours(BackendKind::Cuda, job), 0.90);
    }

    void addCpuContests()
    {
        constexpr BackendKind cpu = BackendKind::Cpu;
        for (const Job &job : {sgemmJob, dgemmJob})
            add(ours(cpu, job), "OpenBLAS", ours(cpu, job, "openblas"), 0.85);
        add(ours(cpu, fftJob), "FFTW", ours(cpu, fftJob, "fftw"), 0.50);
        for (const Job &job : {scaleJob, sumJob})
            add(ours(cpu, job), "our CPU copy", ours(cpu, copyJob), 0.85);
        add(ours(cpu, transposeJob), "our CPU copy", ours(cpu, copyJob), 0.50);
    }

    void add(Entrant tuned, const char *peerName, std::optional<Entrant> peer, double target)
    {
        contests.push_back({std::move(tuned), peerName, std::move(peer), target});
    }

    Entrant entrant(Job job, Version version) const
    {
        const Workload &workload = workloadNamed(job.workload);
        if (m_effort == Effort::Quick)
            job.problem.size = workload.sizeWithoutGpu.quick;
        return {workload, std::move(version), job.problem};
    }

    /// One of the versions that the runner has.
    Entrant ours(BackendKind backend, const Job &job, const std::string &variant = "tuned") const
    {
        return entrant(job, workloadNamed(job.workload).version(backend, variant));
    }

    Effort m_effort;
};

} // namespace

std::vector<Contest> allContests(Effort effort)
{
    return Programme(effort).contests;
}

} // namespace kernels::benchmark
