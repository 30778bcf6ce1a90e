#include "core/bench/Manners.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

/// A host of three cards, which CUDA counts backwards, with an OpenCL processor beside them.
struct GoodManners : testing::Test
{
    GoodManners()
    {
        calendar.caller.name = "me";
        site.snapshot.host = "a";
        site.snapshot.state = HostState::Ok;
        for (int index = 0; index < 3; ++index) {
            Gpu &gpu = site.snapshot.gpus.emplaceBack();
            gpu.index = index;
            gpu.name = "NVIDIA GeForce GTX 1070";
            gpu.uuid = QString("GPU-%1").arg(index);
            gpu.busId = QString("00000000:0%1:0A.0").arg(index);
            gpu.utilizationPercent = 0;
            site.devices.prepend(device(QString("cuda:%1").arg(2 - index), "gpu", gpu.uuid));
        }
        site.devices << device("opencl:0", "cpu", {});
        calendar.gpus.set("a", matchCards({}, cardsOf(site.snapshot.gpus)));
        request.workloads = QStringList{"scale"}; // Likely to take two minutes.
    }

    static Device device(const QString &id, const QString &kind, const QString &uuid)
    {
        return Device::fromJson({{"id", id}, {"backend", id.section(':', 0, 0)}, {"kind", kind}, {"uuid", uuid}});
    }

    void book(const QString &user, const QList<int> &gpus, Seconds from = -1h, Seconds until = 3h)
    {
        calendar.bookings.add({QString::number(++lastId), 1, user, "a", gpus, {testNow + from, testNow + until}, {}});
    }

    Clearance judge() const { return Manners(lab, calendar, testNow, request, target, site).judge(); }

    /// The refusal, or the UUIDs that the runner gets.
    QString ruling() const
    {
        const Clearance clearance = judge();
        return clearance.obstacle ? outcomeOf(Result<>(*clearance.obstacle)) : clearance.target.gpuUuids.join(',');
    }

    Lab lab = labFrom("timezone = \"UTC\"\ncontact = \"the desk\"\nhosts = [{name = \"a\"}]");
    BenchTarget target{lab.hosts[0]};
    Calendar calendar;
    int lastId = 0;
    BenchRequest request;
    Site site;
};

TEST_F(GoodManners, NamesMaintenanceAndClassesAndKnowsAStudentByTheHostsGroups)
{
    target.gpuIndexes = {0};
    Booking booking{"1", 1, "anna", "a", {0}, {testNow, testNow + 1h}, {}, false, Booking::Kind::Maintenance};
    calendar.bookings = {booking};
    EXPECT_THAT(ruling(), Says("GPU 0 of a is under maintenance"));
    booking.kind = Booking::Kind::Class;
    booking.studentGroup = "cuda101";
    calendar.bookings = {booking};
    EXPECT_THAT(ruling(), Says("The class of anna has booked GPU 0"));
    site.snapshot.login = "s1234";
    site.snapshot.groups["s1234"] = {"cuda101"};
    EXPECT_EQ(ruling(), "GPU-0");
}

TEST_F(GoodManners, ChoosesTheUsersOwnCardOrElseTheFirstThatNobodyHasBooked)
{
    EXPECT_EQ(ruling(), "GPU-0");
    book("anna", {0});
    EXPECT_EQ(ruling(), "GPU-1");
    book("me", {2});
    EXPECT_EQ(ruling(), "GPU-2");
    calendar.bookings.remove(QString::number(lastId));
    book("bo", {1, 2});
    EXPECT_THAT(ruling(), AllOf(Says("booked: anna has booked GPU 0"), Says("bo has booked GPU 2")));
}

TEST_F(GoodManners, KeepsToTheCardsThatTheSiteAssigns)
{
    site.snapshot.assignment = Assignment{"2", QList<int>{2}};
    EXPECT_EQ(ruling(), "GPU-2");
    target.gpuIndexes = {0, 2};
    EXPECT_EQ(ruling(), "not-assigned: Your login on a sets CUDA_VISIBLE_DEVICES=2, which leaves out GPU 0.");
}

TEST_F(GoodManners, RefusesAnothersCardHoweverItIsNamed)
{
    book("anna", {0});
    const QString refusal = "booked: anna has booked GPU 0 of a until Mon 11 Jan 12:00.";
    target.gpuIndexes = {0, 1};
    EXPECT_THAT(ruling(), Says(refusal));
    EXPECT_EQ(judge().obstacle->kind, Error::Kind::Refused);
    target = {.host = target.host, .gpuUuids = {"GPU-0"}};
    EXPECT_THAT(ruling(), Says(refusal));
    target = {.host = target.host, .deviceIds = {"cuda:2"}};
    EXPECT_THAT(ruling(), Says(refusal));

    // A MIG slice has a UUID of its own.
    site.devices[2].uuid = "MIG-7";
    site.devices[2].busId = "0000:00:0a.0";
    EXPECT_THAT(ruling(), Says(refusal));

    target.deviceIds = QStringList{"cuda:0", "opencl:0"};
    EXPECT_EQ(judge().obstacle, std::nullopt);
}

TEST_F(GoodManners, KeepsClearOfABookingThatStartsWithinTheRunsLikelyLength)
{
    target.gpuIndexes = {1};
    book("anna", {1}, -2h, 0h);
    book("anna", {1}, 10min);
    EXPECT_EQ(ruling(), "GPU-1");
    request.workloads.clear();
    EXPECT_THAT(ruling(), Says("booked: anna has booked GPU 1 of a for Mon 11 Jan 09:10 – 12:00, and this run may"));
    request.quick = true;
    EXPECT_EQ(ruling(), "GPU-1");
}

TEST_F(GoodManners, AGpuThatCannotBeToldFromTheOthersCountsAsAllOfThem)
{
    book("anna", {1});
    target.deviceIds = QStringList{"opencl:1"};
    site.devices << device("opencl:1", "gpu", {});
    site.devices.last().name = "Intel UHD Graphics";
    EXPECT_EQ(ruling(), "");
    site.devices.last().name = "GeForce GTX 1070";
    EXPECT_THAT(ruling(), Says("booked: anna"));

    calendar.bookings = {};
    target.deviceIds.clear();
    site.snapshot = HostSnapshot::failed({"timeout", "No answer."});
    calendar.gpus.set("a", matchCards({}, cardsOf(QList<DeclaredGpu>(3, {"A100", {}}))));
    EXPECT_EQ(ruling(), "");
    book("anna", {1});
    EXPECT_THAT(ruling(), Says("booked: anna"));
}

TEST_F(GoodManners, AClosedHostRefusesEvenTheCpu)
{
    request.backends = QStringList{"cpu"};
    target.host.booking = BookingPolicy::Closed;
    EXPECT_EQ(ruling(), "closed: a is closed to me. Ask the desk.");
    target.host.allow = QStringList{"me"};
    EXPECT_EQ(ruling(), "");
}

TEST_F(GoodManners, ARequiredBookingIsOfferedForTheCardsThatTheUserLacks)
{
    target.host.booking = BookingPolicy::Required;
    target.gpuIndexes = {0, 1};
    book("me", {0});
    book("me", {1}, 1h);
    EXPECT_EQ(ruling(), "booking-required: a requires a booking, and you have no running one for GPU 1.");
    EXPECT_EQ(judge().offer->gpuSlots, QList{1});
    EXPECT_EQ(judge().offer->interval, (Interval{testNow, testNow + 15min}));

    calendar.bookings.remove(QString::number(lastId));
    book("anna", {1}, 5min);
    EXPECT_EQ(judge().offer->interval.length(), 5min);
    request.bookingLength = 2h;
    EXPECT_EQ(judge().offer->interval.length(), 2h);

    book("me", {1}, -1h, 5min);
    EXPECT_EQ(ruling(), "GPU-0,GPU-1");
}

TEST_F(GoodManners, ProcessorsNeedNoBookingButTheirNeighboursAreMentioned)
{
    target.host.booking = BookingPolicy::Required;
    book("anna", {0, 1, 2});
    request.backends = QStringList{"cpu"};
    EXPECT_EQ(ruling(), "");
    EXPECT_THAT(judge().warnings, Contains(Says("every core of a, where GPUs are booked by anna")));
    request.backends.clear();
    target.deviceIds = QStringList{"opencl:0"};
    EXPECT_EQ(ruling(), "");
}

TEST_F(GoodManners, WarnsOfLoadOnTheChosenCardOnly)
{
    site.snapshot.gpus[0].processes = {{7, "gdm", "Xorg", {}, true}};
    site.snapshot.gpus[1].processes = {{8, "anna", "/usr/bin/python3", {}, false}};
    site.snapshot.gpus[1].utilizationPercent = 97;
    site.snapshot.gpus[2].utilizationPercent = 60;
    EXPECT_EQ(judge().warnings, QStringList());
    target.gpuIndexes = {1, 2};
    EXPECT_EQ(judge().warnings,
              (QStringList{"GPU 1 of a is in use by anna (python3). Load: 97 %.",
                           "GPU 2 of a is in use by a program that the host does not show. Load: 60 %."}));
}

} // namespace
} // namespace gpudesk
