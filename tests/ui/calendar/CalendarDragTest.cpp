#include "ui/calendar/CalendarDrag.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

TEST(TimeScale, SnapsToTheLabsClockAtAStepThatSuitsTheZoom)
{
    TimeScale scale{{testNow, testNow + 24h}, QTimeZone("Asia/Kathmandu"), 100, 960};
    EXPECT_EQ(scale.xOf(testNow + 6h), 340);
    EXPECT_EQ(scale.instantAt(340), testNow + 6h);
    EXPECT_EQ(scale.snapStep(), 15min);

    scale.period.end = testNow + 7 * 24h;
    EXPECT_EQ(scale.snapStep(), 1h);
    EXPECT_EQ(scale.snap(at("2027-01-11T15:29+05:45")), at("2027-01-11T15:00+05:45"));
    EXPECT_EQ(scale.snap(at("2027-01-11T15:31+05:45")), at("2027-01-11T16:00+05:45"));
}

/// The rows are: a, its GPUs 0 to 3, b, its GPUs 0 and 1, c, its GPU 0. An hour is 6 pixels.
struct Dragging : testing::Test
{
    Dragging()
    {
        for (const LabHost &host : std::as_const(lab.hosts))
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
        calendar.caller.name = "me";
        calendar.bookings = {{"1", 1, "me", "a", {1, 2}, {testNow + 50h + 7min, testNow + 60h + 7min}, {}}};
        grid.scale = {{testNow - 24h, testNow + 144h}, QTimeZone::utc(), 200, 168 * 6};
        grid.setRows(lab.hosts, calendar.gpus, {});
    }

    QPointF point(int row, Seconds fromNow) const { return {grid.scale.xOf(testNow + fromNow), grid.topOf(row) + 10}; }

    QString drag(QPointF from, QPointF to, Instant now = testNow) const
    {
        return CalendarDrag::at(from, grid, calendar, testNow)
            .value()
            .proposalAt(grid.spotAt(to), grid, now)
            .describe(calendar.gpus, QTimeZone::utc());
    }

    Lab lab = labFrom(
        R"(hosts = [{name = "a", gpus = ["4x A"]}, {name = "b", gpus = ["2x A"]}, {name = "c", gpus = ["A"]}])");
    Calendar calendar;
    CalendarGrid grid;
};

TEST_F(Dragging, CreatesInEitherDirectionWithinOneHost)
{
    EXPECT_EQ(drag(point(2, 2h), point(3, 5h + 10min)), "a, GPUs 1–2, Mon 11 Jan 11:00 – 14:00");
    EXPECT_EQ(drag(point(3, 5h), point(-4, 2h)), "a, GPUs 0–2, Mon 11 Jan 11:00 – 14:00");
    EXPECT_EQ(drag(point(3, 2h), point(9, 2h)), "a, GPUs 2–3, Mon 11 Jan 11:00 – 12:00");
    EXPECT_FALSE(CalendarDrag::at(point(0, 2h), grid, calendar, testNow)) << "A heading.";
    EXPECT_FALSE(CalendarDrag::at(point(20, 2h), grid, calendar, testNow)) << "Below the rows.";
}

TEST_F(Dragging, StartsNowWhenItStartsAtTheNowLine)
{
    EXPECT_EQ(drag(point(1, 25min), point(1, 3h), testNow + 20min), "a, GPU 0, Mon 11 Jan 09:20 – 12:00");
    Booking ended = calendar.bookings.all().first();
    ended.interval = {testNow - 5h, testNow};
    calendar.bookings = {ended};
    EXPECT_EQ(drag(point(2, 0h), point(2, 3h)), "a, GPU 1, Mon 11 Jan 09:00 – 12:00") << "Beside one just released.";
    EXPECT_EQ(drag(point(1, -2h), point(1, 3h)), "a, GPU 0, Mon 11 Jan 07:00 – 12:00");
}

TEST_F(Dragging, MovesAllCardsAsOne)
{
    EXPECT_EQ(drag(point(2, 55h), point(2, 57h)), "a, GPUs 1–2, Wed 13 Jan 13:00 – 23:00");
    EXPECT_EQ(drag(point(2, 55h), point(4, 55h)), "a, GPUs 2–3, Wed 13 Jan 11:07 – 21:07");
    EXPECT_EQ(drag(point(3, 55h), point(6, 55h)), "b, GPUs 0–1, Wed 13 Jan 11:07 – 21:07");
    EXPECT_EQ(drag(point(3, 55h), point(9, 55h)), "a, GPUs 1–2, Wed 13 Jan 11:07 – 21:07") << "c is too small.";
}

TEST_F(Dragging, ResizesByAnEdgeButNeverInsideOut)
{
    EXPECT_EQ(drag(point(2, 60h), point(8, 62h)), "a, GPUs 1–2, Wed 13 Jan 11:07 – 23:00");
    EXPECT_EQ(drag(point(3, 50h + 10min), point(3, 48h)), "a, GPUs 1–2, Wed 13 Jan 09:00 – 21:07");
    EXPECT_EQ(drag(point(2, 60h), point(2, 0h)), "a, GPUs 1–2, Wed 13 Jan 11:07 – 12:07");
}

TEST_F(Dragging, ABookingHasABoxForEachRunOfRowsThatIsShown)
{
    Booking booking = calendar.bookings.all().first();
    booking.gpuSlots = {0, 1, 3};
    EXPECT_EQ(grid.boxesOf(booking).size(), 2);
    grid.setRows(lab.hosts, calendar.gpus, {grid.rows()[0].foldKey()});
    EXPECT_EQ(grid.boxesOf(booking).size(), 1) << "In the row that its host is folded into.";
}

} // namespace
} // namespace gpudesk
