#include "ui/calendar/UndoHistory.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/demo/Demo.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

struct Undoing : testing::Test
{
    static constexpr auto undo = UndoHistory::Direction::Undo;
    static constexpr auto redo = UndoHistory::Direction::Redo;

    static Booking hours(int from, int until, int slot = 0)
    {
        return {{}, 0, {}, "a", {slot}, {testNow + 1h * from, testNow + 1h * until}, {}};
    }

    Booking apply(Change::Action action, const QList<Booking> &bookings)
    {
        return must(history.apply(Batch::of(action, bookings))).verdicts.first().booking;
    }

    /// In hours from the start of the test, after a step or its refusal.
    QString go(UndoHistory::Direction direction)
    {
        const Result<BatchOutcome> outcome = await(history.go(direction));
        QStringList parts = outcome ? QStringList() : QStringList{outcome.error().code};
        for (const Booking &booking : must(ledger.read(Interval::from(testNow))).bookings)
            parts << QString("%1-%2")
                         .arg((booking.interval.start - testNow) / 1h)
                         .arg((booking.interval.end - testNow) / 1h);
        return parts.join(' ');
    }

    QTemporaryDir folder;
    Lab lab = labFrom(R"(hosts = [{name = "a", gpus = ["2x A"]}])");
    ManualClock clock{testNow};
    EmbeddedLedger ledger{folder.filePath("ledger"), lab, clock, "me"};
    DemoHosts hosts{lab, clock, "me"};
    LiveCalendar calendar{lab, clock, ledger, hosts};
    UndoHistory history{calendar};
};

TEST_F(Undoing, GoesBackAndForthThroughEveryStateOfABooking)
{
    Booking booking = apply(Change::Action::Book, {hours(1, 2)});
    booking.interval.end += 1h;
    apply(Change::Action::Cancel, {apply(Change::Action::Amend, {booking})});
    for (int pass = 0; pass < 2; ++pass) {
        for (const char *expected : {"1-3", "1-2", "", "bad-arguments"})
            EXPECT_EQ(go(undo), expected);
        for (const char *expected : {"1-2", "1-3", "", "bad-arguments"})
            EXPECT_EQ(go(redo), expected);
    }
}

TEST_F(Undoing, ANewChangeLeavesNothingToRedo)
{
    apply(Change::Action::Book, {hours(1, 2)});
    go(undo);
    apply(Change::Action::Book, {hours(3, 4)});
    EXPECT_FALSE(history.canGo(redo));
}

TEST_F(Undoing, WaitsForAChangeThatIsOnItsWay)
{
    apply(Change::Action::Book, {hours(1, 2)});
    history.apply(Batch::of(Change::Action::Book, {hours(3, 4)}));
    EXPECT_EQ(go(undo), "1-2");
}

TEST_F(Undoing, ARefusedStepChangesNothingAndCanBeTriedAgain)
{
    apply(Change::Action::Book, {hours(1, 2), hours(3, 4)});
    EXPECT_EQ(go(undo), "");
    const Booking intruder = must(ledger.book(hours(3, 5)));
    EXPECT_EQ(go(redo), "overlap 3-5");
    must(ledger.cancel(intruder));
    EXPECT_EQ(go(redo), "1-2 3-4");
}

TEST_F(Undoing, NeverOverwritesSomebodyElsesChange)
{
    apply(Change::Action::Book, {hours(7, 8)});
    Booking booking = apply(Change::Action::Book, {hours(1, 2)});
    booking.interval.end += 1h;
    booking = must(ledger.change(booking));
    booking.interval.end += 1h;
    apply(Change::Action::Amend, {booking});

    EXPECT_EQ(go(undo), "1-3 7-8");
    EXPECT_EQ(go(undo), "stale 1-3 7-8");
    history.skip(undo);
    EXPECT_EQ(go(undo), "1-3");
}

TEST_F(Undoing, LeavesTimeThatHasPassedAsItWas)
{
    Booking booking = apply(Change::Action::Book, {hours(0, 8)});
    booking.interval.end += 1h;
    booking = apply(Change::Action::Amend, {booking});
    clock.advance(1h);
    apply(Change::Action::Release, {booking});
    clock.advance(1h);
    EXPECT_EQ(go(undo), "0-1 2-9");
    EXPECT_EQ(go(undo), "0-1 2-8");
    clock.advance(1h);
    EXPECT_EQ(go(undo), "0-1 2-3");
}

TEST_F(Undoing, TakesBackWhatIsLeftOfASeries)
{
    apply(Change::Action::Book, {hours(1, 2), hours(5, 6)});
    clock.advance(3h);
    EXPECT_EQ(go(undo), "1-2");
    EXPECT_EQ(go(redo), "1-2 5-6");
}

} // namespace
} // namespace gpudesk
