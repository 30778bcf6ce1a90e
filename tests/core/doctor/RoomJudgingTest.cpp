#include "core/doctor/Judging.h"
#include "core/doctor/RoomCheck.h"
#include "core/doctor/Twins.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

const Mark passedMark{Mark::Verdict::Passed, "Fine"};

CheckedHost timedHost(const QString &model, std::optional<double> rate, const QString &disturbance = {})
{
    BenchResult timing;
    timing.backend = "cuda";
    timing.size = 4096;
    timing.rate = rate;
    timing.disturbance = disturbance;
    CheckedHost host{.name = "des", .cards = {{.model = model, .timing = timing}}};
    host.settle(passedMark);
    return host;
}

QString speedsOf(const QList<CheckedHost> &hosts)
{
    RoomGrid grid{"Room", hosts};
    judgeTwins(grid);
    QStringList titles;
    for (const CheckedHost &host : std::as_const(grid.hosts))
        titles << host.cell(Check::Speed).title();
    return titles.join('|');
}

TEST(Twins, ACardIsSlowUnderFourFifthsOfTheFastestOfItsModel)
{
    EXPECT_EQ(speedsOf({timedHost("A", 1000), timedHost("A", 800), timedHost("A", 799), timedHost("B", 100)}),
              "✓ Keeps up|✓ Keeps up|✗ Slow: 79 %|○ No twin");
    EXPECT_EQ(speedsOf({timedHost("A", 500), timedHost("A", 500), timedHost("A", 500), timedHost("A", 1000)}),
              "✗ Slow: 50 %|✗ Slow: 50 %|✗ Slow: 50 %|✓ Keeps up");
}

TEST(Twins, ADisturbedTimeIsNeitherJudgedNorAYardstick)
{
    EXPECT_EQ(speedsOf({timedHost("A", 1000), timedHost("A", 100, "Busy.")}), "○ No twin|○ Disturbed");
    EXPECT_EQ(speedsOf({timedHost("A", 1000), timedHost("A", std::nullopt)}), "○ No twin|✗ No valid time");
}

TEST(Twins, OnlyTheSameWorkCompares)
{
    CheckedHost smaller = timedHost("A", 100);
    smaller.cards[0].timing->size = 2048;
    CheckedHost throughOpenCl = timedHost("A", 100);
    throughOpenCl.cards[0].timing->backend = "opencl";
    EXPECT_EQ(speedsOf({timedHost("A", 1000), smaller, throughOpenCl}), "○ No twin|○ No twin|○ No twin");
}

TEST(Twins, ASilentHostHoldsUpOnlyCardsWithoutATwin)
{
    EXPECT_EQ(speedsOf({timedHost("A", 1000), timedHost("A", 990), timedHost("B", 5), {"silent"}}),
              "✓ Keeps up|✓ Keeps up|… Waiting|… Waiting");
}

TEST(RoomGrid, IsReadyOnlyIfNothingFailedOrWasLeftOut)
{
    RoomGrid grid{"Room", {timedHost("A", 1000)}};
    judgeTwins(grid);
    EXPECT_FALSE(grid.failure());
    grid.hosts[0].cards[0].marks[Check::Cuda] = Mark::notRun("Closed.");
    EXPECT_EQ(grid.failure()->code, "check-incomplete");
    grid.hosts[0].cards << CheckedCard{1};
    grid.hosts[0].settle({Mark::Verdict::Failed, "Broken", "It broke."});
    EXPECT_EQ(grid.failure()->code, "check-failed");
    EXPECT_EQ(grid.hosts[0].cell(Check::Cuda).title(), "✗ Broken (1 of 2)");
    EXPECT_EQ(grid.hosts[0].cell(Check::Cuda).cause, "Closed.\nIt broke.");
}

TEST(RoomJudging, OnlyAVerifiedAnswerPasses)
{
    BenchResult result;
    EXPECT_EQ(judgeKernel({}, result).title(), "✗ Wrong answer");
    result.verified = true;
    EXPECT_EQ(judgeKernel({}, result).title(), "✓ Right answer");
    EXPECT_EQ(judgeStandIn({}, {}, result).title(), "✗ Not on the GPU");
    EXPECT_EQ(judgeKernel({}, Error{"timeout", "It hung."}).title(), "✗ Does not run");
}

TEST(RoomJudging, OnlyAmdsCardsMayLackCuda)
{
    GpuStatus card;
    card.reading = Gpu();
    EXPECT_EQ(judgeAbsence(card, "cuda", {}).title(), "✗ No CUDA");
    card.reading->vendor = "amd";
    EXPECT_EQ(judgeAbsence(card, "cuda", {}).title(), "○ Not NVIDIA");
    EXPECT_EQ(judgeAbsence(card, "opencl", {}).title(), "✗ No OpenCL");
}

TEST(RoomJudging, AVersionThatWasNotSeenDoesNotPass)
{
    LabHost host;
    HostSnapshot snapshot;
    EXPECT_EQ(judgeDeclared(host, snapshot).title(), "○ Nothing declared");
    host.software = {{"python", "3.10"}};
    EXPECT_EQ(judgeDeclared(host, snapshot).title(), "– Not run");
    snapshot.facts = HostFacts();
    EXPECT_EQ(judgeDeclared(host, snapshot).title(), "○ Partly unknown");
    snapshot.facts->checked << "python";
    snapshot.facts->software = {{"python", "3.8.1", {}}};
    EXPECT_EQ(judgeDeclared(host, snapshot).title(), "✗ Differs");
    snapshot.facts->software = {{"python", "3.10.4", {}}};
    EXPECT_EQ(judgeDeclared(host, snapshot).title(), "✓ As declared");
}

TEST(RoomGroups, AreFoundInAnyCase)
{
    const Lab lab = labFrom(R"(hosts = [{name = "a[1-2]", group = "Sala Żółta"}, {name = "b", group = "Servers"}])");
    EXPECT_EQ(must(lab.requireGroup("sala żÓŁTA")).size(), 2);
    EXPECT_THAT(outcomeOf(lab.requireGroup("server")), Says("The nearest name is \"Servers\""));
    EXPECT_THAT(outcomeOf(Lab::thisComputer().requireGroup("")), Says("no groups"));
}

} // namespace
} // namespace gpudesk
