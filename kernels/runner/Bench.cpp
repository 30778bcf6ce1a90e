#include "kernels/runner/Bench.h"

#include "kernels/backends/Backends.h"
#include "kernels/backends/Nvml.h"
#include "kernels/harness/Limits.h"
#include "kernels/runner/Messages.h"

namespace runner {

using namespace kernels;

std::string Bench::run(const Step &step)
{
    const Outcome outcome = step.task ? measureTask(step) : measurePeaksOf(step.device);
    return outcome.kind == Outcome::Kind::Done ? outcome.text : skippedMessage(step, outcome);
}

Outcome Bench::measurePeaksOf(const Device &device)
{
    const auto job = [&] {
        return peakMessage(device, measurePeaks(*openBackend(device, m_options.backendOptions), m_options.effort));
    };
    Outcome outcome = runInChild(job, deadlineFor(Seconds::zero()), m_attendant);
    if (outcome.kind == Outcome::Kind::Done)
        m_peaks[device.id()] = decodePeaks(outcome.text);
    return outcome;
}

Outcome Bench::measureTask(const Step &step)
{
    const Peaks &peaks = m_peaks[step.device.id()];
    if (const auto reason = checkDevice(*step.task, step.device, peaks))
        return {Outcome::Kind::Unsupported, *reason};

    const auto job = [&] {
        const std::unique_ptr<Backend> backend = openBackend(step.device, m_options.backendOptions);
        const std::unique_ptr<Sensors> sensors = openSensors(step.device);
        const Conditions conditions{*sensors, peaks, m_options.effort, m_options.seed};
        const Measurement measurement = measure(*backend, *step.task, conditions);
        return resultMessage(step, measurement, conditions, backend->provenance());
    };
    return runInChild(job, deadlineFor(step.task->idealTime(peaks)), m_attendant);
}

Seconds Bench::deadlineFor(Seconds idealRunTime) const
{
    // Three minutes cover compiling, checking, and naive versions under their caps. Beyond that, a version gets its
    // twenty or so runs at a tenth of the device's peak.
    constexpr Seconds allowance(180);
    constexpr double idealRuns = 200;
    return m_options.deadline.value_or(allowance + idealRuns * idealRunTime);
}

} // namespace runner
