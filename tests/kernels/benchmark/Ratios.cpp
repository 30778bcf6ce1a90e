#include "tests/kernels/benchmark/Ratios.h"

#include "kernels/backends/Stopwatch.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Samples.h"
#include "kernels/harness/Trial.h"
#include "tests/kernels/benchmark/Clpeak.h"
#include "tests/kernels/benchmark/Contests.h"
#include "tests/kernels/benchmark/Output.h"
#include "tests/kernels/benchmark/Stage.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace kernels::benchmark {
namespace {

/// An entrant that has given the right answer, and its times so far.
class Side
{
public:
    Side(Stage &stage, const Entrant &entrant)
        : m_task(entrant.task()), m_trial({stage.open(entrant.version.backend)}, m_task, seed)
    {
        if (const Verdict verdict = m_trial.verify(); !verdict.isRight())
            throw std::runtime_error(titleOf(m_task) + " is wrong. " + verdict.mistake().value_or(""));
    }

    void takeTurn(Effort effort)
    {
        constexpr int leastRuns = 5;
        const Seconds leastTime(effort == Effort::Quick ? 0 : 0.25);
        m_trial.timeKernel(); // The other side's threads may still be spinning.
        const Stopwatch stopwatch;
        for (int run = 0; run < leastRuns || stopwatch.elapsed() < leastTime; ++run)
            m_samples.add(m_trial.timeKernel());
    }

    double rate() const { return m_task.tally().amount / m_samples.median().count(); }

private:
    static constexpr std::uint64_t seed = 1; ///< The same for both sides, so they get the same data.

    Task m_task;
    Trial m_trial;
    Samples m_samples;
};

/// Ours and the peer's. They take turns, so that a machine that warms up or gets busy slows both.
std::pair<double, double> ratesOf(Stage &stage, const Clpeak &clpeak, const Contest &contest, Effort effort)
{
    constexpr int turns = 3;
    Side ours(stage, contest.ours);
    std::optional<Side> peer;
    if (contest.peer)
        peer.emplace(stage, *contest.peer);
    for (int turn = 0; turn < turns; ++turn) {
        ours.takeTurn(effort);
        if (peer)
            peer->takeTurn(effort);
    }
    const Device &device = stage.open(contest.ours.version.backend).device();
    return {ours.rate(), peer ? peer->rate() : clpeak.rateOf(device, contest.ours.problem.precision)};
}

} // namespace

void printRatios(Effort effort, const std::string &filter, Isa isa)
{
    unsetenv("OPENBLAS_CORETYPE"); // One that is set for other programs can hold the peer to narrower vectors.
    std::vector<Contest> contests;
    for (const Contest &contest : allContests(effort)) {
        if (titleOf(contest.ours.task()).find(filter) != std::string::npos)
            contests.push_back(contest);
    }
    Clpeak clpeak;
    const auto needsClpeak = [](const Contest &contest) { return !contest.peer; };
    if (effort == Effort::Full && std::any_of(contests.begin(), contests.end(), needsClpeak))
        clpeak.run();

    Stage stage(isa);
    std::printf("%-40s %-14s %10s %10s %-8s %6s %6s\n", "OURS", "PEER", "OUR RATE", "ITS RATE", "", "RATIO", "TARGET");
    for (const Contest &contest : contests) {
        const std::string title = titleOf(contest.ours.task());
        try {
            const auto [ours, peers] = ratesOf(stage, clpeak, contest, effort);
            std::printf("%-40s %-14s %10.5g %10.5g %-8s %6.3f %6.2f%s\n", title.c_str(), contest.peerName.c_str(), ours,
                        peers, contest.ours.task().tally().rateUnit, ours / peers, contest.target,
                        ours / peers < contest.target ? " short" : "");
        } catch (const Unsupported &lack) {
            std::printf("%-40s %-14s skipped: %s\n", title.c_str(), contest.peerName.c_str(), lack.what());
        }
        std::fflush(stdout);
    }
}

} // namespace kernels::benchmark
