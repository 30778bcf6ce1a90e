#include "kernels/harness/Trial.h"

#include "kernels/backends/Stopwatch.h"

namespace kernels {

Trial::Trial(Backend &backend, const Workload &workload, const Version &version, const Problem &problem,
             std::uint64_t seed)
    : m_backend(backend), m_workload(workload), m_problem(problem)
{
    const std::vector<Array> arrays = workload.arrays(problem);
    Buffers buffers;
    for (const Array &array : arrays)
        buffers.push_back(backend.allocate(array.bytes));
    m_launch = version.prepare(backend, problem, buffers);

    for (std::size_t i = 0; i < arrays.size(); ++i) {
        const auto [role, bytes] = arrays[i];
        if (role != Role::Output)
            m_inputs.push_back({role, buffers[i], backend.allocateHost(bytes)});
        if (role != Role::Input)
            m_outputs.push_back({role, buffers[i], backend.allocateHost(bytes)});
    }

    Random random(seed);
    workload.generate(problem, random, hostSides(m_inputs));
    for (const Mirror &input : m_inputs)
        backend.upload(input.onHost, input.onDevice);
    backend.finish();
}

Verdict Trial::verify()
{
    constexpr unsigned char poison = 0xFF; // Not a number as a float or a double, and -1 as an integer.
    for (const Mirror &output : m_outputs)
        m_backend.fill(output.onDevice, poison);
    runWithTransfers();
    return m_workload.verify(m_problem, hostSides(m_inputs), hostSides(m_outputs));
}

Seconds Trial::timeKernel()
{
    for (const Mirror &input : m_inputs) {
        if (input.role == Role::InPlace)
            m_backend.upload(input.onHost, input.onDevice);
    }
    m_backend.flushCache();
    return m_backend.time(m_launch);
}

Seconds Trial::timeWithTransfers()
{
    m_backend.flushCache();
    m_backend.finish();
    const Stopwatch stopwatch;
    runWithTransfers();
    return stopwatch.elapsed();
}

void Trial::repeat(std::size_t runs)
{
    for (std::size_t run = 0; run < runs; ++run)
        m_launch();
    m_backend.finish();
}

bool Trial::isPinned() const
{
    const auto pinned = [](const Mirror &mirror) { return mirror.onHost.pinned; };
    return std::all_of(m_inputs.begin(), m_inputs.end(), pinned)
           && std::all_of(m_outputs.begin(), m_outputs.end(), pinned);
}

HostBuffers Trial::hostSides(const std::vector<Mirror> &mirrors)
{
    HostBuffers buffers;
    for (const Mirror &mirror : mirrors)
        buffers.push_back(mirror.onHost);
    return buffers;
}

void Trial::runWithTransfers()
{
    for (const Mirror &input : m_inputs)
        m_backend.upload(input.onHost, input.onDevice);
    m_launch();
    for (const Mirror &output : m_outputs)
        m_backend.download(output.onDevice, output.onHost);
    m_backend.finish();
}

} // namespace kernels
