#include "core/booking/EmbeddedLedger.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

/// Opens the ledger that is kept in `folder`, as the user "me".
using LedgerOpener = std::unique_ptr<Ledger> (*)(const QString &folder, const Lab &, const Clock &);

std::unique_ptr<Ledger> openEmbedded(const QString &folder, const Lab &lab, const Clock &clock)
{
    return std::make_unique<EmbeddedLedger>(EmbeddedLedger::pathFor(lab, folder), lab, clock, "me");
}

Gpu card(int index, const QString &name, const QString &uuid, const QString &busId = {})
{
    Gpu gpu;
    gpu.index = index;
    gpu.name = name;
    gpu.uuid = uuid;
    gpu.busId = busId;
    return gpu;
}

/// What every Ledger promises.
struct LedgerContract : testing::TestWithParam<LedgerOpener>
{
    std::unique_ptr<Ledger> open() { return GetParam()(folder.path(), lab, clock); }
    Calendar everything() { return must(ledger->read(Interval::from(testNow - 24h))); }

    static Booking wanted(const QList<int> &gpus, Seconds from, Seconds until)
    {
        return {{}, 0, {}, "a", gpus, {testNow + from, testNow + until}, "Zażółć ' \" %1 <b>"};
    }

    QTemporaryDir folder;
    ManualClock clock{testNow};
    Lab lab = labFrom(R"(name = "../A lab"
                         roles.student = {default = true, max_days = 3}
                         hosts = [{name = "a", gpus = ["RTX A4500 20GB", "A100 80GB", "T4"]}])");
    std::unique_ptr<Ledger> ledger = open();
};

INSTANTIATE_TEST_SUITE_P(, LedgerContract, testing::Values(openEmbedded), [](const auto &) { return "Embedded"; });

TEST_P(LedgerContract, KeepsWhatItHasConfirmed)
{
    const Booking booking = must(ledger->book(wanted({2, 0}, 1h, 2h)));
    EXPECT_EQ(booking.user, "me");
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
    longer.interval.end += 72h;
    EXPECT_THAT(outcomeOf(await(ledger->change(longer))), Says("too-long:"));
    EXPECT_EQ(everything().bookings.all(), QList{booking});
}

TEST_P(LedgerContract, RefusesAChangeToAnOldRevision)
{
    Booking booking = must(ledger->book(wanted({0}, 1h, 2h)));
    booking.gpuSlots = {1};
    const Booking changed = must(ledger->change(booking));
    EXPECT_GT(changed.revision, booking.revision);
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

TEST_P(LedgerContract, AnnouncesItsOwnChangesAndOthers)
{
    int changes = 0;
    QObject::connect(ledger.get(), &Ledger::changed, [&] { ++changes; });
    everything();
    must(ledger->book(wanted({0}, 1h, 2h)));
    EXPECT_EQ(changes, 1);
    const std::unique_ptr<Ledger> other = open();
    must(other->book(wanted({1}, 1h, 2h)));
    EXPECT_TRUE(eventually([&] { return changes == 2; }));
}

TEST_P(LedgerContract, ABookingFollowsItsCard)
{
    const Booking booking = must(ledger->book(wanted({1}, 1h, 2h))); // The declared A100.
    const auto bookedCard = [&](const QList<Gpu> &reported) {
        must(ledger->noteCards("a", reported));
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

} // namespace
} // namespace gpudesk
