#include "kernels/harness/Trial.h"

#include "kernels/backends/Stopwatch.h"

#include <algorithm>

#include <unistd.h>

namespace kernels {
namespace {

/// Goes off unless it is destroyed in time. With a time of zero it costs nothing.
class Alarm
{
public:
    explicit Alarm(std::chrono::seconds time) : m_isSet(time.count() > 0)
    {
        if (m_isSet)
            alarm(time.count());
    }

    Alarm(const Alarm &) = delete;
    Alarm &operator=(const Alarm &) = delete;

    ~Alarm()
    {
        if (m_isSet)
            alarm(0);
    }

private:
    bool m_isSet;
};

void startCold(const Rig &rig)
{
    rig.restoreInPlaceInputs();
    rig.backend().flushCache();
}

void runKernel(const Rig &rig)
{
    rig.launch()();
}

void runAndFetch(const Rig &rig)
{
    runKernel(rig);
    rig.fetchOutputs();
}

void runWithTransfers(const Rig &rig)
{
    rig.sendInputs();
    runAndFetch(rig);
}

} // namespace

Trial::Trial(const Team &team, const Task &task, std::uint64_t seed)
    : m_usesDeviceTimer(team.size() == 1 && task.workload.timer == Timer::Device),
      m_longestRun(task.version.ownFile ? longestOwnRun : std::chrono::seconds::zero())
{
    m_rigs.reserve(team.size());
    for (std::size_t i = 0; i < team.size(); ++i)
        m_rigs.emplace_back(team[i], task.part(i, team.size()), seed + i);
}

Verdict Trial::verify() const
{
    runOnAll(&Rig::poisonOutputs);
    runOnAll(runWithTransfers);
    Verdict verdict = m_rigs.front().check();
    std::for_each(m_rigs.begin() + 1, m_rigs.end(), [&](const Rig &rig) { verdict.append(rig.check()); });
    return verdict;
}

Seconds Trial::timeKernel() const
{
    if (!m_usesDeviceTimer)
        return timeOnHost(runKernel);
    const Rig &rig = m_rigs.front();
    const Alarm alarm(m_longestRun);
    startCold(rig);
    return rig.backend().time(rig.launch());
}

Seconds Trial::timeWithResult() const
{
    return timeOnHost(runAndFetch);
}

Seconds Trial::timeWithTransfers() const
{
    return timeOnHost(runWithTransfers);
}

void Trial::repeat(std::size_t runs) const
{
    runOnAll([runs](const Rig &rig) {
        for (std::size_t run = 0; run < runs; ++run)
            runKernel(rig);
    });
}

bool Trial::isPinned() const
{
    return std::all_of(m_rigs.begin(), m_rigs.end(), [](const Rig &rig) { return rig.isPinned(); });
}

void Trial::runOnAll(const Action &action) const
{
    const Alarm alarm(m_longestRun);
    for (const Rig &rig : m_rigs) {
        action(rig);
        rig.backend().submit();
    }
    for (const Rig &rig : m_rigs)
        rig.backend().finish();
}

Seconds Trial::timeOnHost(const Action &action) const
{
    runOnAll(startCold);
    const Stopwatch stopwatch;
    runOnAll(action);
    return stopwatch.elapsed();
}

} // namespace kernels
