#include "kernels/runner/ChildProcess.h"

#include "kernels/backends/Unsupported.h"
#include "kernels/runner/Refusal.h"

#include <gtest/gtest.h>

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

namespace runner::test {
namespace {

using kernels::Seconds;
using Kind = Outcome::Kind;

std::string hang()
{
    for (;;)
        pause();
}

bool hasChildren()
{
    return waitpid(-1, nullptr, WNOHANG) != -1;
}

void expectOutcome(const std::function<std::string()> &job, Kind kind, const std::string &text,
                   Seconds deadline = Seconds(60))
{
    Attendant nobody;
    const Outcome outcome = runInChild(job, deadline, nobody);
    EXPECT_EQ(outcome.kind, kind);
    EXPECT_EQ(outcome.text, text);
    EXPECT_FALSE(hasChildren());
}

TEST(ChildProcess, ReturnsAnAnswerLargerThanAPipe)
{
    expectOutcome([] { return std::string(1 << 20, 'x'); }, Kind::Done, std::string(1 << 20, 'x'));
}

TEST(ChildProcess, TellsALackFromAFailure)
{
    expectOutcome([]() -> std::string { throw kernels::Unsupported("No FP64."); }, Kind::Unsupported, "No FP64.");
    expectOutcome([]() -> std::string { throw std::runtime_error("It broke."); }, Kind::Failed, "It broke.");
}

TEST(ChildProcess, SurvivesACrashAnExitAndAHang)
{
    expectOutcome([] { return std::to_string(std::raise(SIGKILL)); }, Kind::Failed, "It crashed: Killed.");
    expectOutcome([]() -> std::string { _exit(0); }, Kind::Failed, "It ended with status 0 and no answer.");
    expectOutcome(hang, Kind::Failed, "It was stopped after 1 s without an answer.", Seconds(1));
}

TEST(ChildProcess, KeepsItsStateFromJobToJob)
{
    Attendant nobody;
    std::size_t sum = 0;
    ChildProcess child([&](std::size_t job) { return std::to_string(sum += job); });
    EXPECT_EQ(child.run(2, Seconds(60), nobody).text, "2");
    EXPECT_EQ(child.run(3, Seconds(60), nobody).text, "5");
    EXPECT_EQ(sum, 0U);
}

class Attended : public testing::Test
{
protected:
    void SetUp() override { ASSERT_EQ(pipe(m_ends), 0); }
    void TearDown() override
    {
        for (const int end : m_ends)
            close(end);
    }

    int m_ends[2] = {-1, -1};
};

TEST_F(Attended, SilenceEndsTheChild)
{
    Attendant attendant(m_ends[0], Seconds(0.2));
    EXPECT_THROW(runInChild(hang, Seconds(60), attendant), Refusal);
    EXPECT_FALSE(hasChildren());
}

TEST_F(Attended, AHeartbeatBreaksTheSilence)
{
    Attendant attendant(m_ends[0], Seconds(0.5));
    usleep(600'000);
    ASSERT_EQ(write(m_ends[1], "\n", 1), 1);
    EXPECT_NO_THROW(attendant.check());
}

} // namespace
} // namespace runner::test
