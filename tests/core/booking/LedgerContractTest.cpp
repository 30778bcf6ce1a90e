#include "core/booking/EmbeddedLedger.h"
#include "core/client/ServerLedger.h"
#include "core/tensorhive/HiveLedger.h"
#include "tests/testlab/ServedCalendar.h"
#include "tests/testlab/TestHive.h"

#include <list>

namespace gpudesk {
namespace {

Gpu card(int index, const QString &name, const QString &uuid, const QString &busId = {})
{
    Gpu gpu;
    gpu.index = index;
    gpu.name = name;
    gpu.uuid = uuid;
    gpu.busId = busId;
    return gpu;
}

enum class Keeper { Embedded, Server, RecordedHive, RealHive };

/// What every Ledger promises.
struct LedgerContract : testing::TestWithParam<Keeper>
{
    void SetUp() override
    {
        const bool isHive = GetParam() == Keeper::RecordedHive || GetParam() == Keeper::RealHive;
        const HiveKind kind = GetParam() == Keeper::RealHive ? HiveKind::Real : HiveKind::Recorded;
        if (const std::string absence = isHive ? TestHive::absence(kind) : ""; !absence.empty())
            GTEST_SKIP() << absence;
        const QString hosts = isHive ? tensorHive.emplace(kind, &clock).labFile()
                                     : R"(hosts = [{name = "a", gpus = ["RTX A4500 20GB", "A100 80GB", "T4"]}])";
        lab = labFrom(hosts + R"(
            name = "../A lab"
            poll_interval = "1s"
            roles.student = {default = true, max_days = 3})");
        if (GetParam() == Keeper::Server) {
            lab.roles.first().admin = true; // As the owner of an embedded ledger is.
            served.emplace(folder.path(), lab, clock);
        }
        ledger = open();
    }

    std::unique_ptr<Ledger> open()
    {
        if (served)
            return std::make_unique<ServerLedger>(*links.emplace_back(served->link()), clock, folder.filePath("kept"));
        if (!tensorHive)
            return std::make_unique<EmbeddedLedger>(EmbeddedLedger::pathFor(lab, folder.path()), lab, clock, "member");
        hive::Server &server = servers.emplace_back(lab, clock, folder.path(), "member");
        must(server.account().logIn("member", {TestHive::password}));
        return std::make_unique<hive::HiveLedger>(server);
    }

    Calendar everything() { return must(ledger->read(Interval::from(testNow - 24h))); }
    bool lacks(Capabilities::Feature feature) const { return ledger->capabilities().obstacleTo(feature).has_value(); }

    static Booking wanted(const QList<int> &gpus, Seconds from, Seconds until)
    {
        return {{}, 0, {}, "a", gpus, {testNow + from, testNow + until}, "Zażółć ' \" %1 <b>"};
    }

    QTemporaryDir folder;
    ManualClock clock{testNow};
    Lab lab;
    std::optional<TestHive> tensorHive;
    std::list<hive::Server> servers;
    std::optional<ServedCalendar> served;
    std::list<std::unique_ptr<WireLink>> links;
    std::unique_ptr<Ledger> ledger;
};

/// What gpudesk's own ledgers promise besides.
struct OwnLedgerContract : LedgerContract
{};

std::string nameOfKeeper(const testing::TestParamInfo<Keeper> &keeper)
{
    if (keeper.param == Keeper::Embedded || keeper.param == Keeper::Server)
        return keeper.param == Keeper::Server ? "Server" : "Embedded";
    return testing::PrintToString(keeper.param == Keeper::RealHive ? HiveKind::Real : HiveKind::Recorded);
}

INSTANTIATE_TEST_SUITE_P(, LedgerContract,
                         testing::Values(Keeper::Embedded, Keeper::Server, Keeper::RecordedHive, Keeper::RealHive),
                         nameOfKeeper);
INSTANTIATE_TEST_SUITE_P(, OwnLedgerContract, testing::Values(Keeper::Embedded, Keeper::Server), nameOfKeeper);

TEST_P(LedgerContract, KeepsWhatItHasConfirmed)
{
    const Booking booking = must(ledger->book(wanted({2, 0}, 1h, 2h)));
    EXPECT_EQ(booking.user, "member");
    EXPECT_EQ(booking.gpuSlots, (QList{0, 2}));
    ledger = open();
    EXPECT_EQ(everything().bookings.all(), QList{booking});
    EXPECT_EQ(everything().caller.roles, QStringList{"student"});
    EXPECT_TRUE(must(ledger->read({testNow + 2h, testNow + 3h})).bookings.all().isEmpty());
    EXPECT_THAT(outcomeOf(await(ledger->find("no such id"))), Says("not-found:"));
}

TEST_P(LedgerContract, EnforcesTheRulesItself)
{
    const Booking booking = must(ledger->book(wanted({0}, 1h, 2h)));
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({0, 1}, 0h, 3h)))), Says("overlap:"));
    Booking longer = booking;
    longer.interval.end += ledger->capabilities().longest.value_or(72h);
    EXPECT_THAT(outcomeOf(await(ledger->change(longer))), Says("too-long:"));
    EXPECT_EQ(everything().bookings.all(), QList{booking});
}

TEST_P(LedgerContract, RefusesAChangeToAnOldRevision)
{
    Booking booking = must(ledger->book(wanted({0}, 1h, 2h)));
    booking.gpuSlots = {1};
    const Booking changed = must(ledger->change(booking));
    EXPECT_NE(changed.revision, booking.revision);
    EXPECT_EQ(changed.id, booking.id);
    EXPECT_EQ(must(ledger->find(booking.id)), changed);
    EXPECT_THAT(outcomeOf(await(ledger->change(booking))), Says("stale:"));
    EXPECT_THAT(outcomeOf(await(ledger->cancel(booking))), Says("stale:"));
}

TEST_P(LedgerContract, FreesTheTimeOfCancelledAndReleasedBookings)
{
    const Booking cancelled = must(ledger->cancel(must(ledger->book(wanted({0}, 1h, 2h)))));
    EXPECT_THAT(outcomeOf(await(ledger->change(cancelled))), Says("cancelled"));
    const Booking running = must(ledger->book(wanted({0}, 0h, 5h)));
    clock.advance(1h);
    const Booking released = must(ledger->release(running));
    EXPECT_EQ(released.interval, (Interval{testNow, testNow + 1h}));
    EXPECT_EQ(everything().bookings.all(), QList{released});
    EXPECT_EQ(outcomeOf(await(ledger->book(wanted({0}, 1h, 5h)))), "ok");
}

TEST_P(OwnLedgerContract, KeepsWhoABookingIsFor)
{
    Booking lesson = wanted({0}, 1h, 2h);
    lesson.kind = Booking::Kind::Class;
    lesson.series = Booking::newSeries();
    lesson.coHolders = QStringList{"assistant"};
    lesson.students = QStringList{"s1", "o'brien,x"};
    lesson.studentGroup = "year3";
    const Booking booked = must(ledger->book(lesson));
    ledger = open();
    EXPECT_EQ(everything().bookings.all(), QList{booked});
    EXPECT_EQ(booked.students, lesson.students);
    EXPECT_EQ(booked.series, lesson.series);
}

TEST_P(LedgerContract, ABatchIsWrittenWholeOrAsFarAsItPasses)
{
    // The second is in the way of the first.
    Batch batch = Batch::of(Change::Action::Book, {wanted({0}, 1h, 3h), wanted({0}, 2h, 4h), wanted({1}, 1h, 2h)});
    BatchOutcome outcome = must(ledger->apply(batch));
    EXPECT_FALSE(outcome.isWritten);
    EXPECT_EQ(outcome.firstRefusal().value().code, "overlap");
    batch.policy = Batch::Policy::NewOnesThatPass;
    batch.isDryRun = true;
    EXPECT_FALSE(must(ledger->apply(batch)).isWritten);
    EXPECT_TRUE(everything().bookings.all().isEmpty());

    batch.isDryRun = false;
    outcome = must(ledger->apply(batch));
    EXPECT_EQ(everything().bookings.all(), (QList{outcome.verdicts[0].booking, outcome.verdicts[2].booking}));
    clock.advance(24h * 30);
    EXPECT_TRUE(must(ledger->apply(batch)).verdicts[2].wasBookedAlready) << "Also long after its end.";
    if (lacks(Capabilities::Feature::Log))
        EXPECT_THAT(outcomeOf(await(ledger->log({}))), Says("unsupported:"));
    else
        EXPECT_EQ(must(ledger->log({})).size(), 2);
}

TEST_P(LedgerContract, TheBookingsOfOneBatchMayTakeEachOthersPlaces)
{
    Booking first = must(ledger->book(wanted({0}, 1h, 2h)));
    Booking second = must(ledger->book(wanted({0}, 2h, 3h)));
    std::swap(first.interval, second.interval);
    EXPECT_FALSE(must(ledger->apply(Batch::of(Change::Action::Amend, {first, first, second}))).isWritten);
    const BatchOutcome swapped = must(ledger->apply(Batch::of(Change::Action::Amend, {first, second})));
    EXPECT_TRUE(swapped.isWritten);
    EXPECT_EQ(everything().bookings.all(), (QList{swapped.verdicts[1].booking, swapped.verdicts[0].booking}));
    EXPECT_EQ(swapped.verdicts[0].booking.id, first.id);
    EXPECT_TRUE(tensorHive || swapped.verdicts[1].booking.id == second.id) << "Only TensorHive must make one anew.";
}

TEST_P(LedgerContract, ACancellationCanBeTakenBackWhileTheTimeIsFree)
{
    const Booking cancelled = must(ledger->cancel(must(ledger->book(wanted({0}, 1h, 2h)))));
    const Booking rival = must(ledger->book(wanted({0}, 1h, 2h)));
    EXPECT_THAT(outcomeOf(await(ledger->applyOne({Change::Action::Restore, cancelled}))), Says("overlap:"));
    must(ledger->cancel(rival));
    const Booking restored = must(ledger->applyOne({Change::Action::Restore, cancelled}));
    EXPECT_TRUE(tensorHive || restored.id == cancelled.id) << "Only TensorHive forgets what is cancelled.";
    EXPECT_EQ(everything().bookings.all(), QList{restored});
}

TEST_P(OwnLedgerContract, ABatchCannotBookOverWhatItLeavesInPlace)
{
    const Booking running = must(ledger->book(wanted({0}, 0h, 2h)));
    clock.advance(2min);
    for (const Change::Action action : {Change::Action::Amend, Change::Action::Release}) {
        const Batch batch{{{Change::Action::Book, wanted({0}, 0h, 1h)}, {action, running}}};
        EXPECT_EQ(must(ledger->apply(batch)).firstRefusal().value_or(Error()).code, "overlap");
    }
    Booking shorter = running;
    shorter.interval.end -= 1h;
    EXPECT_TRUE(must(ledger->apply({{{Change::Action::Book, wanted({0}, 1h, 2h)}, {Change::Action::Amend, shorter}}}))
                    .isWritten);
}

TEST_P(OwnLedgerContract, LogsWhoChangedWhatAndWhen)
{
    Booking others = wanted({0}, 1h, 2h);
    others.user = "other";
    const Booking booked = must(ledger->book(others));
    must(ledger->book(wanted({1}, 1h, 2h)));
    clock.advance(10min);
    Booking longer = booked;
    longer.interval.end += 1h;
    longer = must(ledger->change(longer));
    EXPECT_FALSE(await(ledger->change(booked)));

    const QList<LogEntry> log = must(ledger->log({.bookingId = booked.id}));
    ASSERT_EQ(log.size(), 2);
    EXPECT_EQ(std::tuple(log[0].at, log[0].actor, log[0].action),
              std::tuple(testNow + 10min, "member", Change::Action::Amend));
    EXPECT_EQ(log[0].before, booked);
    EXPECT_EQ(log[0].after, longer);
    EXPECT_EQ(log[1].before, std::nullopt);
    EXPECT_EQ(must(ledger->log({.user = "other"})).size(), 2);
    EXPECT_EQ(must(ledger->log({.period = {testNow, testNow + 1min}})).size(), 2);
    EXPECT_EQ(must(ledger->log({.limit = 1})).size(), 1);
}

TEST_P(LedgerContract, AnnouncesItsOwnChangesAndOthers)
{
    int changes = 0;
    QObject::connect(ledger.get(), &Ledger::changed, [&] { ++changes; });
    everything();
    must(ledger->book(wanted({0}, 1h, 2h)));
    EXPECT_EQ(changes, 1);
    const std::unique_ptr<Ledger> other = open();
    must(other->book(wanted({1}, 1h, 3h)));
    EXPECT_TRUE(eventually([&] { return changes == 2; }));
}

TEST_P(OwnLedgerContract, ABookingFollowsItsCard)
{
    const Booking booking = must(ledger->book(wanted({1}, 1h, 2h))); // The declared A100.
    const auto bookedCard = [&](const QList<Gpu> &reported) {
        must(served ? served->ledger->noteCards("a", reported) : ledger->noteCards("a", reported));
        ledger = open();
        return everything().gpus.find("a", booking.gpuSlots[0]).value();
    };

    EXPECT_EQ(bookedCard({card(0, "NVIDIA A100-SXM4-80GB", "x", "1"), card(1, "NVIDIA RTX A4500", "y", "2")}).uuid,
              "x");
    EXPECT_EQ(everything().gpus.of("a").size(), 2) << "What the host reports takes precedence.";
    EXPECT_EQ(bookedCard({card(0, "NVIDIA RTX A4500", "y", "1"), card(1, "NVIDIA A100-SXM4-80GB", "x", "2")}).index, 1);
    EXPECT_EQ(bookedCard({card(0, "NVIDIA RTX A4500", "y", "1"), card(1, "H100", "z", "2")}).uuid, "z");
    EXPECT_EQ(bookedCard({card(0, "H100", "z", "1"), card(1, "NVIDIA RTX A4500", "y", "2")}).index, 0);
    const GpuRecord gone = bookedCard({card(0, "NVIDIA RTX A4500", "y", "2")});
    EXPECT_TRUE(gone.missing);
    EXPECT_EQ(gone.index, 1) << "Its index is another card's now.";

    EXPECT_EQ(everything().bookings.all(), QList{booking});
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({1}, 3h, 4h)))), Says("missing"));
}

TEST(LedgerFormat, AFileOfFormat1OpensWhole)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("old.sqlite"), contentsOf(sourcePath("tests/data/ledger-format-1.sqlite")));
    const ManualClock clock(testNow);
    const Lab lab = labFrom(R"(hosts = [{name = "a", gpus = ["RTX A4500 20GB", "A100 80GB", "T4"]}])");
    EmbeddedLedger ledger(folder.filePath("old.sqlite"), lab, clock, "me");

    const QList<Booking> stored{{"1", 1, "me", "a", {0, 2}, {testNow + 1h, testNow + 3h}, "Zażółć \"gęślą\""},
                                {"2", 2, "other", "a", {1}, {testNow + 25h, testNow + 28h}, {}}};
    EXPECT_EQ(must(ledger.read(Interval::from(testNow))).bookings.all(), stored);
    EXPECT_TRUE(must(ledger.find("3")).cancelled);
    must(ledger.cancel(stored[1]));
    EXPECT_EQ(must(ledger.log({})).value(0).before, stored[1]);
    EXPECT_EQ(must(ledger.book({{}, 0, {}, "a", {1}, {testNow, testNow + 1h}, {}})).id, "4");
}

} // namespace
} // namespace gpudesk
