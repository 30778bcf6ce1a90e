#include "kernels/harness/Neighbours.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/Processor.h"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <set>

#include <unistd.h>

namespace kernels {
namespace {

/// Since the system started, for the allowed processors. Time stolen by a hypervisor counts as busy.
Seconds busyProcessorTime()
{
    std::set<std::string> labels;
    for (const int processor : allowedProcessors())
        labels.insert(text("cpu", processor));

    double ticks = 0;
    std::ifstream stat("/proc/stat");
    for (std::string label; stat >> label;) {
        double user, nice, system, idle, waiting, interrupts, softInterrupts, stolen;
        if (labels.count(label)
            && stat >> user >> nice >> system >> idle >> waiting >> interrupts >> softInterrupts >> stolen)
            ticks += user + nice + system + stolen;
    }
    return Seconds(ticks / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

Seconds othersProcessorTime()
{
    return busyProcessorTime() - Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

} // namespace

std::optional<std::string> OthersLoad::disturbance() const
{
    // A tenth of the processors shows in a threaded result. The system counts their time in ticks of 10 ms, so each
    // may seem two ticks busier than it was.
    constexpr double noticeableShare = 0.1;
    constexpr Seconds tickError(0.02);

    if (processesOnCard == 1)
        return translatable("Another program was using the card.");
    if (processesOnCard > 1)
        return text(processesOnCard, " other programs were using the card.");
    const Seconds eachProcessor = processorTime / processors;
    if (eachProcessor <= noticeableShare * elapsed + tickError)
        return std::nullopt;
    const double percent = 100 * std::min(eachProcessor / elapsed, 1.0);
    return text("Other programs took ", static_cast<int>(percent), " % of the processor.");
}

Neighbours::Neighbours(const Sensors &sensors)
    : m_sensors(sensors), m_processesAtStart(sensors.otherProcesses().value_or(0)),
      m_processorTimeAtStart(othersProcessorTime())
{}

OthersLoad Neighbours::load() const
{
    return {m_stopwatch.elapsed(), othersProcessorTime() - m_processorTimeAtStart, allowedProcessors().size(),
            std::max(m_processesAtStart, m_sensors.otherProcesses().value_or(0))};
}

} // namespace kernels
