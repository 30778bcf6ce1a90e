#include "tests/testlab/Testing.h"
#include "ui/calendar/TimeRuler.h"

namespace gpudesk {
namespace {

TimeScale warsawDays(QDate first, int count)
{
    TimeScale scale{{}, QTimeZone("Europe/Warsaw"), 100, 960};
    scale.period = scale.days(first, count);
    return scale;
}

QString labelsOf(const QList<TimeRuler::Division> &divisions)
{
    QStringList labels;
    for (const TimeRuler::Division &division : divisions)
        labels << division.label;
    return labels.join(", ");
}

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

TEST(TimeScale, SnapsToMidnightAcrossAClockChange)
{
    const TimeScale scale = warsawDays({2027, 3, 28}, 1);
    EXPECT_EQ(scale.period.length(), 23h);
    EXPECT_EQ(scale.snap(at("2027-03-28T03:30+02:00"), 12h), at("2027-03-28T00:00+01:00"));
    EXPECT_EQ(scale.snap(at("2027-10-31T02:30+01:00"), 6h), at("2027-10-31T00:00+02:00"));
    EXPECT_EQ(scale.snap(at("2027-10-31T02:50+02:00"), 1h), at("2027-10-31T02:00+01:00"));
}

TEST(TimeScale, ZoomsFromAnHourToAMonthAroundOneInstant)
{
    TimeScale scale = warsawDays({2027, 1, 11}, 7);
    const Instant fixed = scale.instantAt(400);
    for (const auto &[factor, length] : {std::pair(2.0, 84h), {1000, 1h}, {1e-6, 31 * 24h}}) {
        scale.period = scale.zoomed(factor, fixed);
        EXPECT_EQ(scale.period.length(), length);
        EXPECT_NEAR(scale.xOf(fixed), 400, 0.5);
    }
}

TEST(TimeRuler, ShowsMonthsOverDaysOrDaysOverHours)
{
    const TimeRuler week = TimeRuler::of(warsawDays({2027, 1, 29}, 7), at("2027-01-30T23:30"));
    EXPECT_EQ(labelsOf(week.coarse), "January 2027, February 2027");
    EXPECT_EQ(labelsOf(week.fine), "Fri 29, Sat 30, Sun 31, Mon 1, Tue 2, Wed 3, Thu 4");
    EXPECT_TRUE(week.fine[2].isToday) << "It is past midnight in the lab.";
    EXPECT_THAT(labelsOf(TimeRuler::of(warsawDays({2027, 1, 29}, 30), testNow).fine), Says("30, 31, 1, 2"));

    const TimeRuler day = TimeRuler::of(warsawDays({2027, 1, 29}, 1), testNow);
    EXPECT_EQ(labelsOf(day.coarse), "Friday 29 January");
    EXPECT_THAT(labelsOf(day.fine), Says("00:00, 02:00, 04:00"));
}

TEST(TimeRuler, SkipsAndRepeatsHoursAsTheClocksDo)
{
    const auto hoursFrom = [](const char *start) {
        const TimeScale scale{{at(start), at(start) + 4h}, QTimeZone("Europe/Warsaw"), 0, 240};
        return labelsOf(TimeRuler::of(scale, testNow).fine);
    };
    EXPECT_EQ(hoursFrom("2027-03-28T00:00+01:00"), "00:00, 01:00, 03:00 CEST, 04:00");
    EXPECT_EQ(hoursFrom("2027-10-31T01:00+02:00"), "01:00, 02:00, 02:00 CET, 03:00");
    EXPECT_THAT(labelsOf(TimeRuler::of(warsawDays({2027, 3, 27}, 3), testNow).fine),
                Says("18:00, 00:00, 06:00 CEST, 12:00"));
}

} // namespace
} // namespace gpudesk
