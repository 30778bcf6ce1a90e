#include "core/booking/Plan.h"
#include "core/booking/Schedule.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

const QTimeZone seriesZone("Europe/Warsaw");

QStringList weeklyInUtc(const char *start, const char *end, const Weekly &weekly)
{
    QStringList dates;
    for (const Interval &date : must(weekly.datesFrom({at(start), at(end)}, seriesZone)))
        dates << formatIso(date.start).mid(5, 11) + '/' + formatIso(date.end).mid(11, 5);
    return dates;
}

TEST(WeeklyDates, KeepTheirLocalTimeAcrossClockChanges)
{
    EXPECT_EQ(weeklyInUtc("2027-03-22T10:00+01:00", "2027-03-22T12:00+01:00", {2}),
              (QStringList{"03-22T09:00/11:00", "03-29T08:00/10:00"}));
    EXPECT_EQ(weeklyInUtc("2027-10-23T22:00+02:00", "2027-10-24T06:00+02:00", {2}),
              (QStringList{"10-23T20:00/04:00", "10-30T20:00/05:00"}));
}

TEST(WeeklyDates, TakeASkippedTimeLaterAndARepeatedOneFirst)
{
    EXPECT_EQ(weeklyInUtc("2027-03-21T02:30+01:00", "2027-03-21T03:00+01:00", {3}),
              (QStringList{"03-21T01:30/02:00", "03-28T01:30/02:00", "04-04T00:30/01:00"}));
    EXPECT_EQ(weeklyInUtc("2027-10-24T02:30+02:00", "2027-10-24T04:00+02:00", {2}).last(), "10-31T00:30/03:00");
    EXPECT_EQ(weeklyInUtc("2027-10-31T02:30+01:00", "2027-10-31T04:00+01:00", {2}).first(), "10-31T01:30/03:00");
}

TEST(WeeklyDates, EndByCountOrByDayWithinLimits)
{
    const auto outcome = [](const Weekly &weekly) { return weekly.datesFrom({testNow, testNow + 1h}, seriesZone); };
    EXPECT_EQ(must(outcome({.lastDay = {2027, 2, 8}, .step = 2})).size(), 3);
    EXPECT_EQ(must(outcome({.lastDay = {2027, 2, 7}, .step = 2})).size(), 2);
    EXPECT_THAT(outcomeOf(outcome({.lastDay = {2027, 1, 10}})), Says("before its first"));
    EXPECT_THAT(outcomeOf(outcome({.lastDay = {9999, 1, 1}})), Says("1 to 156 dates"));
    EXPECT_THAT(outcomeOf(outcome({.count = 0})), Says("1 to 156 dates"));
    EXPECT_THAT(outcomeOf(outcome({.step = 0})), Says("every 1 to 52 weeks"));
}

/// A class on des1 and des2, on three Mondays at 10:00. The clocks change before the last.
struct ClassSeries : testing::Test
{
    ClassSeries()
    {
        calendar.caller = personIn(lab, "me", {});
        for (const LabHost &host : lab.hosts)
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
        for (const Change &change : plan().changes) {
            lessons << change.booking;
            lessons.last().id = QString::number(lessons.size());
        }
        calendar.bookings = lessons;
    }

    Batch plan() const
    {
        Booking terms{{}, 0, "me", {}, {}, {at("2027-03-15T09:00"), at("2027-03-15T11:00")}, "CUDA"};
        terms.kind = Booking::Kind::Class;
        return must(planBookings(terms, {{"des1", {0}}, {"des2", {0}}}, {3}, seriesZone));
    }

    /// Each change as "id host start title", once the rules have allowed them all.
    QStringList carried(Scope scope, const Booking &after, Instant now = testNow) const
    {
        const Batch batch = changeWithin(scope, *calendar.find(after.id), after, calendar, now, seriesZone);
        QStringList lines;
        for (const Verdict &verdict : judgeBatch(lab, calendar, now, batch)) {
            const Booking &each = verdict.booking;
            EXPECT_FALSE(verdict.refusal) << qPrintable(verdict.refusal.value_or(Error()).message);
            lines << QStringList{each.id, each.host, formatInstant(each.interval.start, seriesZone), each.title}.join(
                ' ');
        }
        lines.sort();
        return lines;
    }

    Lab lab = labFrom(R"(timezone = "Europe/Warsaw"
                         roles.faculty = {default = true, classes = true, max_hosts = 1}
                         hosts = [{name = "des[1-3]", group = "Room 1", gpus = ["T4"]}, {name = "big"}])");
    Calendar calendar;
    QList<Booking> lessons;
};

TEST_F(ClassSeries, MovesOnTheWallClockEvenIntoItsOwnPlaces)
{
    Booking after = lessons[2];
    after.interval = {at("2027-03-29T10:00+02:00"), at("2027-03-29T12:00+02:00")};
    EXPECT_EQ(
        carried(Scope::Series, after),
        (QStringList{"1 des1 Mon 22 Mar 10:00 CUDA", "2 des2 Mon 22 Mar 10:00 CUDA", "3 des1 Mon 29 Mar 10:00 CUDA",
                     "4 des2 Mon 29 Mar 10:00 CUDA", "5 des1 Mon 5 Apr 10:00 CUDA", "6 des2 Mon 5 Apr 10:00 CUDA"}));
}

TEST_F(ClassSeries, CarriesOnlyWhatDiffersAndOnlyWithinTheScope)
{
    Booking after = lessons[2];
    after.host = "des3";
    EXPECT_EQ(
        carried(Scope::Series, after),
        (QStringList{"1 des3 Mon 15 Mar 10:00 CUDA", "3 des3 Mon 22 Mar 10:00 CUDA", "5 des3 Mon 29 Mar 10:00 CUDA"}));
    after.title = "exam";
    EXPECT_EQ(carried(Scope::Occurrence, after),
              (QStringList{"3 des3 Mon 22 Mar 10:00 exam", "4 des2 Mon 22 Mar 10:00 exam"}));
    EXPECT_EQ(carried(Scope::Booking, after).size(), 1);
}

TEST_F(ClassSeries, LeavesWhatHasEndedAloneAndWhatRunsInPlace)
{
    const Instant now = at("2027-03-22T10:00");
    Booking after = lessons[4];
    after.interval.start -= 1h;
    after.title = "exam";
    EXPECT_EQ(carried(Scope::Series, after, now),
              (QStringList{"3 des1 Mon 22 Mar 10:00 exam", "4 des2 Mon 22 Mar 10:00 exam",
                           "5 des1 Mon 29 Mar 09:00 exam", "6 des2 Mon 29 Mar 09:00 exam"}));
    QStringList actions;
    for (const Change &change : giveUpWithin(Scope::Series, lessons[0], calendar, now).changes)
        actions << actionCode(change.action);
    EXPECT_EQ(actions, (QStringList{"release", "release", "cancel", "cancel"}));
    EXPECT_EQ(scopesOf(lessons[4], calendar, now).size(), 3);
    EXPECT_EQ(scopesOf(lessons[4], calendar, now + 24h), (QList{Scope::Booking, Scope::Occurrence}));
}

TEST_F(ClassSeries, ADateFailsWholeAndNamesAllThatIsInTheWay)
{
    const Instant second = at("2027-03-22T09:00");
    calendar.bookings = {{"7", 1, "anna", "des2", {0}, {second, second + 1h}, {}},
                         {"8", 1, "piotr", "des2", {0}, {second + 1h, second + 3h}, {}}};
    const Schedule schedule = Schedule::of(judgeBatch(lab, calendar, testNow, plan()), calendar, seriesZone);
    EXPECT_EQ(Extent::of(schedule.allowed()).describe(), "2 dates on 2 hosts");
    EXPECT_EQ(schedule.allowed().size(), 4);
    EXPECT_EQ(
        schedule.refusal(seriesZone).value_or(Error()).message,
        "The rules refuse 1 of the 3 dates.\nMon 22 Mar 10:00: In the way: anna on des2, GPU 0, Mon 22 Mar 10:00 – "
        "11:00; piotr on des2, GPU 0, Mon 22 Mar 11:00 – 13:00.");
}

TEST_F(ClassSeries, IsHitByMaintenanceUntilThatEnds)
{
    Booking window = lessons[0];
    window.id = "7";
    window.kind = Booking::Kind::Maintenance;
    window.interval.end -= 1h;
    calendar.bookings.add(window);
    EXPECT_EQ(maintenanceOver(lessons[0], calendar, testNow), QList{window});
    EXPECT_TRUE(maintenanceOver(lessons[0], calendar, window.interval.end).isEmpty());
    EXPECT_TRUE(maintenanceOver(lessons[1], calendar, testNow).isEmpty());
}

TEST_F(ClassSeries, TakesGroupsHostsAndRanges)
{
    EXPECT_EQ(must(hostsNamed(lab, {"des[2-3]", "big", "room 1"})), (QStringList{"des2", "des3", "big", "des1"}));
    EXPECT_THAT(outcomeOf(hostsNamed(lab, {"Room 2"})), Says("The nearest name is \"Room 1\""));
    EXPECT_THAT(outcomeOf(planBookings({}, QList<Place>(200), {150}, seriesZone)), Says("fewer hosts or dates"));
}

} // namespace
} // namespace gpudesk
