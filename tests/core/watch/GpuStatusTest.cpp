#include "core/watch/GpuStatus.h"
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

TEST_F(Watch, TheHostsLoginDecidesWhoseProcessItIs)
{
    run("gdm", true);
    EXPECT_EQ(state(), GpuState::Free);
    run("s1234");
    EXPECT_EQ(state(), GpuState::Yours);
    run("me");
    EXPECT_EQ(state(), GpuState::InUse);
}

TEST_F(Watch, LoadWithoutAVisibleProcessIsUse)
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
