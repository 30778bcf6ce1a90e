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

    GpuStatus card() const { return gpuStatuses(host, snapshot, calendar, testNow).at(0); }
    GpuState state() const { return card().state; }
    QString codes() const { return stateCode(state()) + ' ' + card().coarseCode(); }
    QString why() const { return card().explain(QTimeZone::utc()); }
    Booking booking(const QString &user, Seconds from, Seconds until) const
    {
        return {user, 1, user, "a", {0}, {testNow + from, testNow + until}, {}};
    }
    void bookFor(const QString &user, Seconds from) { calendar.bookings = {booking(user, from, 5h)}; }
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
    EXPECT_EQ(codes(), "unknown booked");
    EXPECT_TRUE(why().contains("booked for other"));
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
    EXPECT_EQ(codes(), "unbooked in-use");
    EXPECT_TRUE(card().unbookedUsers.isEmpty());
    EXPECT_TRUE(snapshot.gpus[0].toJson()["memory_used_mib"].isNull());
}

TEST_F(Watch, WhenGpuNumbersChangeABookingAndAShellLineStayWithTheirCard)
{
    snapshot.gpus = QList<Gpu>(2, snapshot.gpus.first());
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
    host.booking = BookingPolicy::Required;
    EXPECT_EQ(codes(), "unbooked yours");
    run("me");
    EXPECT_EQ(codes(), "unbooked in-use");
    bookFor("me", 0h);
    EXPECT_EQ(codes(), "in-use in-use") << "a namesake is not the caller, but may be their other account";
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
    EXPECT_EQ(codes(), "booked-idle booked");
    bookFor("me", 0h);
    EXPECT_EQ(state(), GpuState::Yours);
    run("other");
    EXPECT_EQ(codes(), "intruded in-use");
    EXPECT_TRUE(why().startsWith("Used by other, though it is booked for me until"));
}

TEST_F(Watch, CoHoldersStudentsAndTheGroupThatTheHostKnowsAreRightful)
{
    Booking lesson = booking("lecturer", 0h, 2h);
    lesson.kind = Booking::Kind::Class;
    lesson.coHolders = {"assistant"};
    lesson.students = {"listed"};
    lesson.studentGroup = "cuda101";
    calendar.bookings = {lesson};
    snapshot.groups = {{"assistant", {}}, {"listed", {}}, {"member", {"users", "cuda101"}}, {"guest", {"users"}}};
    EXPECT_EQ(state(), GpuState::BookedIdle);
    snapshot.groups["s1234"] = {"cuda101"};
    EXPECT_EQ(state(), GpuState::Yours);
    for (const char *user : {"assistant", "listed", "member", "groups-not-told"})
        run(user);
    EXPECT_EQ(state(), GpuState::InUse);
    run("guest");
    EXPECT_EQ(state(), GpuState::Intruded);
    EXPECT_EQ(card().unbookedUsers, QStringList("guest"));
}

TEST_F(Watch, AnOwnerWhoCannotBeEstablishedAccusesNobody)
{
    bookFor("other", 0h);
    run({});
    run("root");
    snapshot.gpus[0].processes[1].container = "trainer";
    EXPECT_EQ(codes(), "in-use in-use");
    snapshot.gpus[0].processes[1].container.clear();
    EXPECT_EQ(state(), GpuState::Intruded);
}

TEST_F(Watch, WorkThatOutlastsItsBookingIsAnOverrun)
{
    calendar.bookings = {booking("other", -9h, -3h)};
    run("other", true);
    EXPECT_EQ(state(), GpuState::Free);
    run("other");
    snapshot.gpus[0].processes[1].age = 4h;
    EXPECT_EQ(codes(), "overrun in-use");
    calendar.bookings.add(booking("me", -3h, 1h));
    EXPECT_EQ(state(), GpuState::Overrun);
    EXPECT_TRUE(why().contains("though it is booked for me"));

    calendar.bookings = {booking("other", -9h, -3h), booking("other", -3h, 1h)};
    EXPECT_EQ(state(), GpuState::InUse);
    calendar.bookings = {booking("other", -9h, -6h)};
    EXPECT_EQ(state(), GpuState::Unbooked) << "it began hours after the end";
    snapshot.gpus[0].processes[1].age = 40h;
    calendar.bookings = {booking("other", -30h, -25h)};
    EXPECT_EQ(state(), GpuState::Unbooked);
}

TEST_F(Watch, MaintenanceComesBeforeTheBookingUnderIt)
{
    Booking window = booking("admin", -2h, 1h);
    window.kind = Booking::Kind::Maintenance;
    calendar.bookings = {window, booking("me", -1h, 5h)};
    EXPECT_EQ(codes(), "maintenance booked");
}

TEST_F(Watch, WithoutACalendarNobodyIsSaidToLackABooking)
{
    run("other");
    GpuStatus status = card();
    status.doubtCalendar();
    EXPECT_EQ(status.state, GpuState::InUse);
    EXPECT_TRUE(status.unbookedUsers.isEmpty());
}

TEST_F(Watch, AClosedHostOffersNothing)
{
    host.booking = BookingPolicy::Closed;
    EXPECT_EQ(state(), GpuState::Closed);
}

} // namespace
} // namespace gpudesk
