#include "ui/calendar/CalendarDrag.h"
#include "tests/testlab/Testing.h"
#include "ui/calendar/CalendarFilter.h"
#include "ui/calendar/ForbiddenTime.h"

namespace gpudesk {
namespace {

/// The rows are: a, its GPUs 0 to 3, b, its GPUs 0 and 1, c, its GPU 0. An hour is 6 pixels.
struct Dragging : testing::Test
{
    Dragging()
    {
        for (const LabHost &host : std::as_const(lab.hosts))
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
        calendar.caller = personIn(lab, "me", {});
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

    /// In hours from now, a line a GPU.
    QString shade(const QString &host, const CalendarDrag &drag) const
    {
        const Booking &original = drag.original();
        const BookingRules rules(lab, calendar, testNow, "me",
                                 original.id.isEmpty() ? std::nullopt : std::optional(original));
        const TimeBySlot forbidden = forbiddenOn(host, grid.scale.period, drag, grid, rules, testNow);
        QStringList lines;
        for (const int slot : calendar.gpus.presentSlots(host)) {
            QStringList parts;
            for (const Interval &each : forbidden.value(slot))
                parts << QString("%1..%2").arg((each.start - testNow) / 1h).arg((each.end - testNow) / 1h);
            lines << parts.join(' ');
        }
        return lines.join('|');
    }

    Lab lab = labFrom(R"(
        roles.student = {default = true, max_days = 2, max_host_share = 0.5}
        hosts = [{name = "a", gpus = ["4x A"]}, {name = "b", gpus = ["2x A"]}, {name = "c", gpus = ["Titan"]}])");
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

TEST_F(Dragging, CardsThatLieApartCloseRanksOnASmallerHost)
{
    calendar.bookings = {{"1", 1, "me", "a", {0, 3}, {testNow + 50h, testNow + 60h}, {}}};
    EXPECT_EQ(drag(point(1, 55h), point(6, 55h)), "b, GPUs 0–1, Wed 13 Jan 11:00 – 21:00");
}

TEST(Copying, KeepsThePeopleOnlyOfOnesOwnBooking)
{
    Booking lesson{"1", 3,       "me",   "a", {0}, {testNow, testNow + 1h}, "CUDA", false, Booking::Kind::Class,
                   "s", {"ola"}, {"jan"}};
    EXPECT_EQ(copyOf(lesson, "jan"), (Booking{{}, 0, "jan", "a", {0}, lesson.interval, "CUDA"}));
    const Booking copy = copyOf(lesson, "me");
    lesson.id = lesson.series = {};
    lesson.revision = 0;
    EXPECT_EQ(copy, lesson);
}

TEST_F(Dragging, ShadesWhereANewBookingCannotReach)
{
    calendar.bookings = {{"1", 1, "ola", "a", {1}, {testNow + 20h, testNow + 30h}, {}}};
    const CalendarDrag creating = CalendarDrag::at(point(1, 10h), grid, calendar, testNow).value();
    EXPECT_EQ(shade("a", creating), "-24..0 58..144|-24..0 20..144|-24..144|-24..144")
        << "The past, two days from the press, ola's booking, and more than half the host.";
    EXPECT_EQ(shade("b", creating), "|");
}

TEST_F(Dragging, ShadesWhereAMovedBookingCannotLie)
{
    calendar.bookings = {{"1", 1, "me", "a", {0}, {testNow + 50h, testNow + 60h}, {}},
                         {"2", 1, "ola", "b", {0}, {testNow + 9h, testNow + 30h}, {}},
                         {"3", 1, "ola", "b", {1}, {testNow + 10h, testNow + 30h}, {}},
                         {"4", 1, "me", "b", {1}, {testNow + 100h, testNow + 110h}, {}}};
    const CalendarDrag moving = CalendarDrag::at(point(1, 55h), grid, calendar, testNow).value();
    EXPECT_EQ(shade("b", moving), "-24..30 100..110|-24..0 10..30 100..110") << "Nine free hours are too few for ten.";
    lab.hosts[2].booking = BookingPolicy::Closed;
    EXPECT_EQ(shade("c", moving), "-24..144");
}

TEST_F(Dragging, AFoldedGroupShowsAClassOnceAndNobodyElsesBookings)
{
    for (LabHost &host : lab.hosts)
        host.group = "Room";
    for (const char *host : {"b", "c"})
        calendar.bookings.add(
            {host, 1, "ola", host, {0}, {testNow + 5h, testNow + 9h}, {}, false, Booking::Kind::Class, "s"});
    calendar.bookings.add({"4", 1, "ola", "a", {0}, {testNow, testNow + 9h}, {}});
    grid.setRows(lab.hosts, calendar.gpus, {CalendarRow::groupKey("Room")});

    ASSERT_EQ(grid.rows().size(), 2);
    EXPECT_THAT(grid.bookingsIn(1, calendar), testing::ElementsAre(*calendar.find("b"), *calendar.find("1")));
    EXPECT_EQ(drag(point(1, 7h), point(0, 31h)), "b, GPU 0, Tue 12 Jan 14:00 – 18:00");
}

TEST_F(Dragging, AFilterKeepsTheHostsThatMatchOrHaveABookingThatDoes)
{
    calendar.bookings.add({"2", 1, "ola", "b", {0}, {testNow, testNow + 9h}, "Thesis"});
    const auto hosts = [this](const CalendarFilter &filter, Instant since = testNow) {
        QString names;
        for (const LabHost &host : filter.hostsOf(lab, calendar, since))
            names += host.name;
        return names;
    };
    EXPECT_EQ(hosts({}), "abc");
    EXPECT_EQ(hosts({{"titan"}}), "c");
    EXPECT_EQ(hosts({{"OLA", "thes"}}), "b");
    EXPECT_EQ(hosts({{"ola", "titan"}}), "");
    EXPECT_EQ(hosts({{"ola"}}, testNow + 9h), "");
    EXPECT_EQ(hosts({{}, true}), "a");
}

} // namespace
} // namespace gpudesk
