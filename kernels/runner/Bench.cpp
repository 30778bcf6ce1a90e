#include "kernels/runner/Bench.h"

#include "kernels/backends/Backends.h"
#include "kernels/backends/Nvml.h"
#include "kernels/backends/TeamSensors.h"
#include "kernels/harness/Limits.h"
#include "kernels/runner/Messages.h"

namespace runner {

using namespace kernels;

std::string Bench::run(std::size_t index)
{
    const Step &step = m_steps[index];
    const Outcome outcome = delegate(index);
    if (outcome.kind != Outcome::Kind::Done)
        return skippedMessage(step, outcome);
    if (!step.task)
        m_peaks[step.devices.front().id()] = decodePeaks(outcome.text);
    return outcome.text;
}

Outcome Bench::delegate(std::size_t index)
{
    const Step &step = m_steps[index];
    for (const Device &device : step.devices) {
        if (auto reason = step.task ? checkDevice(*step.task, device, peaksOf(step), m_options.effort) : std::nullopt)
            return {Outcome::Kind::Unsupported, *reason};
    }

    if (!m_child)
        m_child.emplace([this](std::size_t job) { return carryOut(m_steps[job]); });
    Outcome outcome = m_child->run(index, deadlineFor(step), m_attendant);
    if (outcome.kind == Outcome::Kind::Failed || (step.task && step.task->version.ownFile))
        m_child.reset();
    return outcome;
}

Peaks Bench::peaksOf(const Step &step)
{
    Peaks sum{0, 0, 0};
    for (const Device &device : step.devices)
        sum = sum + m_peaks[device.id()];
    return sum;
}

Seconds Bench::deadlineFor(const Step &step)
{
    // Three minutes cover compiling, checking, and naive versions under their caps. Beyond that, a version gets its
    // twenty-five or so runs at a tenth of the device's peak.
    constexpr Seconds allowance(180);
    constexpr double idealRuns = 250;
    return m_options.deadline.value_or(allowance
                                       + idealRuns * (step.task ? step.task->idealTime(peaksOf(step)) : Seconds()));
}

std::string Bench::carryOut(const Step &step)
{
    const Team team = open(step);
    Backend &first = team.front();
    if (!step.task) {
        const Peaks &peaks = m_peaks[first.device().id()] = measurePeaks(first, m_options.effort);
        return peakMessage(first.device(), peaks);
    }

    std::vector<std::unique_ptr<Sensors>> cards;
    std::transform(step.devices.begin(), step.devices.end(), std::back_inserter(cards), openSensors);
    const TeamSensors sensors(std::move(cards));
    const Conditions conditions{sensors, peaksOf(step), m_options.effort, m_options.seed};
    first.forget("library");
    const Measurement measurement = measure(team, *step.task, conditions);
    return resultMessage(step, measurement, conditions, first.provenance());
}

Team Bench::open(const Step &step)
{
    Team team;
    for (const Device &device : step.devices) {
        std::unique_ptr<Backend> &backend = m_backends[device.id()];
        if (!backend)
            backend = openBackend(device, m_options.backendOptions);
        team.emplace_back(*backend);
    }
    return team;
}

} // namespace runner
