#include "core/watch/GpuStatus.h"
#include "core/watch/GpuHistory.h"
#include "core/watch/HostSheets.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

struct Watch : testing::Test
{
    Watch()
    {
        calendar.caller.name = "me";
        calendar.gpus.set("a", matchCards({}, cardsOf(host.gpus)));
        snapshot.state = HostState::Ok;
        snapshot.login = "s1234";
        snapshot.gpus.emplaceBack().utilizationPercent = 0;
    }

    GpuState state() const { return gpuStatuses(host, snapshot, calendar, testNow).at(0).state; }
    void bookFor(const QString &user, Seconds from)
    {
        calendar.bookings = {{"1", 1, user, "a", {0}, {testNow + from, testNow + 5h}, {}}};
    }
    void run(const QString &user, bool graphicsOnly = false)
    {
        snapshot.gpus[0].processes.append({1, user, {}, {}, graphicsOnly});
    }

    LabHost host = labFrom(R"(hosts = [{name = "a", gpus = ["A100"]}])").hosts[0];
    HostSnapshot snapshot;
    Calendar calendar;
};

TEST_F(Watch, UnknownIsNeverFree)
{
    EXPECT_EQ(state(), GpuState::Free);
    snapshot.gpus[0].utilizationPercent.reset();
    EXPECT_EQ(state(), GpuState::Unknown);
    snapshot = HostSnapshot::failed({"timeout", "No answer."});
    EXPECT_EQ(state(), GpuState::Unknown);
}

TEST_F(Watch, TheLastKnownStateIsShownButNeverFree)
{
    const auto idle = std::make_shared<const HostSnapshot>(snapshot);
    snapshot = HostSnapshot::failed({"offline", "Not contacted."});
    snapshot.lastKnown = idle;
    const GpuStatus status = gpuStatuses(host, snapshot, calendar, testNow).at(0);
    EXPECT_EQ(status.state, GpuState::Unknown);
    EXPECT_FALSE(status.reading);
    EXPECT_EQ(status.shown().utilizationPercent, 0);
    bookFor("other", 0h);
    EXPECT_EQ(state(), GpuState::Booked);
}

TEST_F(Watch, AFaultyCardIsNotOffered)
{
    snapshot.gpus[0].eccCorrected = 50;
    EXPECT_EQ(state(), GpuState::Free);
    snapshot.gpus[0].eccUncorrected = 1;
    EXPECT_EQ(state(), GpuState::Faulty);
}

TEST_F(Watch, WithUnifiedMemoryTheProcessesDecideAndAnUnknownOwnerIsUse)
{
    EXPECT_EQ(state(), GpuState::Free);
    snapshot.gpus[0].processes.append({1, {}, {}, 30'000});
    EXPECT_EQ(state(), GpuState::InUse);
    EXPECT_TRUE(snapshot.gpus[0].toJson()["memory_used_mib"].isNull());
}

TEST_F(Watch, WhenGpuNumbersChangeABookingAndAShellLineStayWithTheirCard)
{
    snapshot.gpus.resize(2, snapshot.gpus[0]);
    snapshot.gpus[1].index = 1;
    snapshot.gpus[0].uuid = "GPU-aa";
    snapshot.gpus[1].uuid = "GPU-bb";
    calendar.gpus.set("a", matchCards({}, cardsOf(snapshot.gpus)));
    bookFor("me", 0h);
    std::swap(snapshot.gpus[0].uuid, snapshot.gpus[1].uuid);

    const GpuStatus moved = gpuStatuses(host, snapshot, calendar, testNow).at(1);
    EXPECT_EQ(moved.state, GpuState::Yours);
    EXPECT_EQ(selectionLine(moved.shown()), "export CUDA_VISIBLE_DEVICES=GPU-aa");
    snapshot.gpus[1].uuid = "GPU-aa; reboot";
    EXPECT_EQ(selectionLine(snapshot.gpus[1]), "");
}

TEST(History, KeepsAnHourInStepsWithItsGaps)
{
    GpuHistory history;
    Gpu gpu;
    for (Seconds time = 0s; time <= 2h; time += 2s) {
        gpu.powerW = time.count();
        history.add(testNow + time, time / 1min == 90 ? std::nullopt : std::optional(gpu));
    }
    const QList<GpuHistory::Sample> &samples = history.samples();
    EXPECT_EQ(samples.size(), 361);
    EXPECT_EQ(samples.first().powerW, 3608);
    EXPECT_EQ(samples.last().powerW, 7200);
    EXPECT_EQ(std::ranges::count(samples, Reading(), &GpuHistory::Sample::powerW), 6);
}

TEST_F(Watch, TheHostsLoginDecidesWhoseProcessItIs)
{
    run("gdm", true);
    EXPECT_EQ(state(), GpuState::Free);
    run("s1234");
    EXPECT_EQ(state(), GpuState::Yours);
    run("me");
    EXPECT_EQ(state(), GpuState::InUse);
}

TEST_F(Watch, LoadWithoutAVisibleProcessIsUseButALittleMemoryOnAnIdleCardIsNot)
{
    snapshot.gpus[0].utilizationPercent = 90;
    EXPECT_EQ(state(), GpuState::InUse);
    snapshot.gpus[0].utilizationPercent = 0;
    snapshot.gpus[0].memoryTotalMib = 12000;
    snapshot.gpus[0].memoryUsedMib = 300;
    EXPECT_EQ(state(), GpuState::Free);
    snapshot.gpus[0].memoryUsedMib = 11000;
    EXPECT_EQ(state(), GpuState::InUse);
}

TEST_F(Watch, OnlyARunningBookingTakesTheCard)
{
    bookFor("other", 1h);
    EXPECT_EQ(state(), GpuState::Free);
    bookFor("other", 0h);
    EXPECT_EQ(state(), GpuState::Booked);
    bookFor("me", 0h);
    EXPECT_EQ(state(), GpuState::Yours);
    run("other");
    EXPECT_EQ(state(), GpuState::InUse);
}

TEST_F(Watch, AClosedHostOffersNothing)
{
    host.booking = BookingPolicy::Closed;
    EXPECT_EQ(state(), GpuState::Closed);
}

} // namespace
} // namespace gpudesk
