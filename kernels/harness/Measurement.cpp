#include "kernels/harness/Measurement.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Limits.h"
#include "kernels/harness/Neighbours.h"

namespace kernels {
namespace {

struct Schedule
{
    SamplingRule kernel;
    SamplingRule withTransfers;
    std::optional<Seconds> energyLoop;
};

constexpr Schedule fullSchedule{{10, Seconds(0.5), Seconds(2)}, {5, Seconds(0.1), Seconds(0.5)}, Seconds(1)};
constexpr Schedule quickSchedule{{10, Seconds(0.02), Seconds(0.05)}, {3, Seconds(0), Seconds(0.01)}, std::nullopt};

const Schedule &scheduleFor(Effort effort)
{
    return effort == Effort::Quick ? quickSchedule : fullSchedule;
}

Sampled sample(const std::function<Seconds()> &run, const SamplingRule &rule, const Sensors &sensors)
{
    Samples samples;
    for (const Stopwatch stopwatch;;) {
        const Seconds time = run();
        if (sensors.isThrottled())
            samples.addThrottled();
        else
            samples.add(time);
        if (const auto reason = samples.stopReason(rule, stopwatch.elapsed()))
            return {samples, *reason};
    }
}

/// Why the samples yield no figure, if they do not.
std::optional<std::string> objectionTo(const Samples &samples, Seconds idealTime)
{
    // Tensor cores beat the measured peak up to fourfold, and a peak measured under others' load is too low.
    constexpr double impossibleShare = 10;
    if (samples.times().empty())
        return translatable("The card was throttled during every sample.");
    if (samples.median() <= Seconds::zero())
        return translatable("The run was too short for the device's timer.");
    if (const double share = idealTime / samples.median(); share > impossibleShare)
        return text("The rate is ", std::lround(share), " times the device's peak, so the timing cannot be right.");
    return std::nullopt;
}

void takeTimes(const Trial &trial, const Device &device, const Task &task, const Conditions &conditions,
               Measurement &result)
{
    const Schedule &schedule = scheduleFor(conditions.effort);
    const Sensors &sensors = conditions.sensors;

    const Neighbours neighbours(sensors);
    const Sampled kernel = sampleKernel(trial, sensors, conditions.effort);
    result.coreClockMhz = sensors.coreClockMhz();
    result.memoryClockMhz = sensors.memoryClockMhz();
    result.disturbance = neighbours.load().disturbance();
    result.stopReason = kernel.stopReason;
    result.throttledSamples = kernel.samples.throttled();
    result.problem = objectionTo(kernel.samples, task.idealTime(conditions.peaks));
    if (result.problem)
        return;

    const Seconds median = kernel.samples.median();
    Speed &speed = result.speed.emplace(Speed{kernel.samples, task.tally().amount / median.count()});
    if (device.backend != BackendKind::Cpu && task.workload.timer == Timer::Device) {
        const SamplingRule &rule = schedule.withTransfers;
        speed.withResult = sample([&] { return trial.timeWithResult(); }, rule, sensors).samples;
        speed.withTransfers = sample([&] { return trial.timeWithTransfers(); }, rule, sensors).samples;
    }
    if (schedule.energyLoop) {
        const auto repeat = [&](std::size_t runs) { trial.repeat(runs); };
        speed.energyJoules = measureEnergy(sensors, repeat, median, *schedule.energyLoop);
    }
}

} // namespace

Sampled sampleKernel(const Trial &trial, const Sensors &sensors, Effort effort)
{
    trial.timeKernel(); // The first use of the timer and the cache flush sets them up.
    return sample([&] { return trial.timeKernel(); }, scheduleFor(effort).kernel, sensors);
}

Measurement measure(const Team &team, const Task &task, const Conditions &conditions)
{
    const std::size_t freeOnHost = availableHostBytes() / team.size();
    for (std::size_t i = 0; i < team.size(); ++i) {
        const Backend &backend = team[i];
        if (const auto reason =
                checkMemory(task.part(i, team.size()), backend.device(), backend.freeBytes(), freeOnHost))
            throw Unsupported(*reason);
    }

    const Trial trial(team, task, conditions.seed);
    Measurement result;
    result.pinned = trial.isPinned();
    result.verdict = trial.verify();
    if (result.verdict.isRight()) {
        takeTimes(trial, team.front().get().device(), task, conditions, result);
        // A version may be right only once, say with scratch memory that it never clears.
        result.verdict = trial.verify();
    }
    if (!result.verdict.isRight()) {
        result.speed.reset();
        result.problem = result.verdict.mistake();
    }
    return result;
}

} // namespace kernels
